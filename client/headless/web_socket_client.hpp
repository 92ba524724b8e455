// A Session that reaches its server as a browser does. It is driven as link::UdpClient is, except that the owner must
// run the poller.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/session/session.hpp"
#include "common/socket/resolver.hpp"
#include "common/socket/web_socket.hpp"

namespace gobblenet::headless {

class WebSocketClient : WebSocket::Listener {
public:
    WebSocketClient(Poller& poller, Lookup server, const session::SessionSettings& settings, Time now,
                    std::function<void()> on_arrival = {});

    void pump(Time now);
    Time next_pump() const { return session_.next_update(); }

    session::Session& session() { return session_; }
    const session::Session& session() const { return session_; }

private:
    void transmit(std::string_view datagram);
    void received(std::string_view datagram) override;
    void closed(const std::string& why) override;

    Poller& poller_;
    Lookup server_;
    std::function<void()> on_arrival_;
    std::optional<WebSocket> socket_;  // Opened by whatever is to be sent.
    std::size_t failures_ = 0;         // Each moves on to the server's next address.
    std::string problem_;
    session::Session session_;
};

}  // namespace gobblenet::headless
