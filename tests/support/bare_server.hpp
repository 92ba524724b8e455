// A real Session and a server that is a bare endpoint, free to send any bytes. Their link is instant and perfect.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/session/session.hpp"
#include "common/net/server_endpoint.hpp"

namespace gobblenet {

class BareServer : private ServerEvents, private DatagramSink {
public:
    // The session has connected by the time it returns.
    explicit BareServer(const session::SessionSettings& settings);

    void send_message(std::string_view bytes);
    void send_payload(std::string_view bytes);
    void close(const Goodbye& goodbye);

    // Moves the time on, and carries what both ends have sent.
    void pass(Duration length);

    Time now() const { return now_; }
    session::Session& session() { return session_; }

private:
    std::optional<Goodbye> refusal(const Peer& /*peer*/, Time /*now*/) override { return std::nullopt; }
    void connected(ConnectionId id, const Peer& /*peer*/, Time /*now*/) override { client_ = id; }
    void message(ConnectionId /*id*/, std::string_view /*bytes*/, Time /*now*/) override {}
    void payload(ConnectionId /*id*/, std::string_view /*bytes*/, Time /*now*/) override {}
    void disconnected(ConnectionId /*id*/, const Goodbye& /*goodbye*/, Time /*now*/) override {}
    std::optional<ServerInfo> describe(const Address& /*asker*/) override { return std::nullopt; }
    void send(const NetPath& /*path*/, std::string_view bytes) override { to_client_.emplace_back(bytes); }

    Time now_ = Time(std::chrono::hours(1));
    std::vector<std::string> to_server_;
    std::vector<std::string> to_client_;
    ConnectionId client_ = 0;
    ServerEndpoint endpoint_;
    session::Session session_;
};

}  // namespace gobblenet
