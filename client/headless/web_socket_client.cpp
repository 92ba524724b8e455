#include "client/headless/web_socket_client.hpp"

#include <utility>

#include "common/text/strings.hpp"

namespace gobblenet::headless {
namespace {

// A server that was started together with its client gets a few seconds to open its port.
constexpr std::size_t max_first_failures = 10;

}  // namespace

WebSocketClient::WebSocketClient(Poller& poller, Lookup server, const session::SessionSettings& settings, Time now,
                                 std::function<void()> on_arrival)
    : poller_(poller),
      server_(std::move(server)),
      on_arrival_(std::move(on_arrival)),
      session_(settings, [this](std::string_view datagram) { transmit(datagram); }, now) {}

void WebSocketClient::pump(Time now) {
    if (!problem_.empty() && session_.status().stage == session::SessionStatus::Stage::connecting) {
        session_.fail(problem_, now);
    }
    if (now >= session_.next_update()) session_.update(now);
}

void WebSocketClient::transmit(std::string_view datagram) {
    if (!socket_ && is_done(server_)) {
        const auto& [addresses, error] = server_.get();
        if (addresses.empty()) {
            problem_ = error;
            return;
        }
        const Address& address = addresses[failures_ % addresses.size()];
        WebSocket::Listener& listener = *this;
        socket_.emplace(poller_, address, address.to_string(), listener);
    }
    if (socket_) socket_->send(datagram);
}

void WebSocketClient::received(std::string_view datagram) {
    session_.receive(datagram, std::chrono::steady_clock::now());
    if (on_arrival_) on_arrival_();
}

void WebSocketClient::closed(const std::string& why) {
    socket_.reset();
    if (++failures_ == max_first_failures) {
        problem_ = "Cannot open a WebSocket. Check that the server's TCP port is open and --web is on. The cause: " +
                   printable(why, 200);
    }
}

}  // namespace gobblenet::headless
