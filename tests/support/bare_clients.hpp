// A real GameServer and clients that are bare endpoints, free to send any bytes. Their link is instant and perfect.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/net/client_endpoint.hpp"
#include "server/rooms/game_server.hpp"

namespace gobblenet {

class BareClient : private ClientEvents {
public:
    BareClient(int number, Time now);

    ClientEndpoint endpoint;
    std::vector<std::string> messages;  // From the server.
    std::optional<Goodbye> goodbye;

private:
    friend class BareClients;

    void transmit(std::string_view datagram) override { outbound_.emplace_back(datagram); }
    void connected(Time /*now*/) override {}
    void message(std::string_view bytes, Time /*now*/) override { messages.emplace_back(bytes); }
    void payload(std::string_view /*bytes*/, Time /*now*/) override {}
    void disconnected(const Goodbye& reason, Time /*now*/) override { goodbye = reason; }

    std::vector<std::string> outbound_;
    std::vector<std::string> inbound_;
};

class BareClients : private DatagramSink {
public:
    BareClients(const rooms::ServerSettings& settings, const rooms::Services& services);

    // With the key of this number. It lasts as long as this object, and has connected unless it was refused.
    BareClient& connect(int number);

    // Each tick comes `spacing` after the last.
    void run(int ticks, Duration spacing = tick_length);

    Time now() const { return now_; }
    rooms::GameServer& server() { return server_; }

private:
    void send(const NetPath& path, std::string_view bytes) override;

    Time now_ = Time(std::chrono::hours(1));
    rooms::GameServer server_;
    std::vector<std::unique_ptr<BareClient>> clients_;
};

}  // namespace gobblenet
