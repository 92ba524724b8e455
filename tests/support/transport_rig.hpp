// Endpoints joined by lossy links in virtual time, with no game on top.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/net/client_endpoint.hpp"
#include "common/net/crypto/cipher.hpp"
#include "common/net/server_endpoint.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

// What one end has been told of one connection.
struct Heard {
    std::vector<std::string> messages;
    std::vector<std::string> payloads;
    std::optional<Goodbye> goodbye;
};

class TransportRig final : public ServerEvents, public DatagramSink {
public:
    class Client final : public ClientEvents {
    public:
        Client(TransportRig& rig, const ClientCredentials& credentials, const Address& at);

        void transmit(std::string_view datagram) override;
        void connected(Time /*now*/) override {}
        void message(std::string_view bytes, Time /*now*/) override { heard.messages.emplace_back(bytes); }
        void payload(std::string_view bytes, Time at) override;
        void disconnected(const Goodbye& goodbye, Time /*now*/) override { heard.goodbye = goodbye; }

        bool is_connected() const { return endpoint.status() == ClientEndpoint::Status::connected; }

        Address address;
        bool frozen = false;  // As a killed process.
        std::function<void(std::string_view, Time)> on_payload;
        Heard heard;
        ClientEndpoint endpoint;

    private:
        TransportRig& rig_;
    };

    struct Captured {
        NetPath path;
        std::string bytes;
    };

    explicit TransportRig(const EndpointSettings& settings = {}, const LinkQuality& quality = lan_link);

    // Each gets a port of its own.
    Client& add(const ClientCredentials& credentials, const Ip& ip = Ip::v4(203, 0, 113, 1));
    // Also runs until it is in or turned away.
    Client& join(const ClientCredentials& credentials, const Ip& ip = Ip::v4(203, 0, 113, 1));

    // Clients act at once. The server reads and flushes 60 times a second, with `each_tick` in between.
    void run_for(Duration duration, const std::function<void()>& each_tick = {});
    void set_quality(const LinkQuality& quality);
    void stall(Duration length, bool both_ways = true);  // Or only towards the clients.

    // Straight into the server, as from this address.
    void inject(std::string_view bytes, const Address& from) { server.receive({{from}, bytes}, now); }

    // A client made by hand: it has exchanged keys, and can seal whatever it likes, starting with its login.
    struct Handmade {
        Cipher cipher;
        std::string login;  // A SealedPacket.
        std::string seal(std::string_view plaintext);
    };
    Handmade exchange_keys(const Identity& identity, const Address& from);

    void send(const NetPath& path, std::string_view bytes) override;
    std::optional<Goodbye> refusal(const Peer& /*peer*/, Time /*now*/) override { return next_refusal; }
    void connected(ConnectionId id, const Peer& /*peer*/, Time /*now*/) override { heard[newest = id] = {}; }
    void message(ConnectionId id, std::string_view bytes, Time now) override;
    void payload(ConnectionId id, std::string_view bytes, Time now) override;
    void disconnected(ConnectionId id, const Goodbye& goodbye, Time now) override;
    std::optional<ServerInfo> describe(const Address& /*asker*/) override { return info; }

    Time now = Time{} + std::chrono::hours(1);
    std::optional<Goodbye> next_refusal;
    std::optional<ServerInfo> info;
    std::function<void(ConnectionId, std::string_view)> on_message;
    std::map<ConnectionId, Heard> heard;
    ConnectionId newest = 0;

    bool capturing = true;
    std::vector<Captured> sent_up;
    std::vector<Captured> sent_down;

    ServerEndpoint server;
    std::deque<Client> clients;

private:
    Time next_client_event() const;
    void run_clients();

    LossyLink up_;
    LossyLink down_;
};

}  // namespace gobblenet
