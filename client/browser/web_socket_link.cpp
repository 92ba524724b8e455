#include "client/browser/web_socket_link.hpp"

#include <utility>

#include "client/browser/bytes.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::browser {

using Stage = session::SessionStatus::Stage;

WebSocketLink::WebSocketLink(emscripten::val socket, const session::SessionSettings& settings,
                             std::set<WebSocketLink*>& open_links)
    : socket_(std::move(socket)),
      open_links_(open_links),
      session_(settings, [this](std::string_view datagram) { transmit(datagram); }, std::chrono::steady_clock::now()) {
    open_links_.insert(this);
}

WebSocketLink::~WebSocketLink() {
    open_links_.erase(this);
    session_.close(std::chrono::steady_clock::now());
    socket_.call<void>("close");
}

Time WebSocketLink::pump(Time now) {
    const auto take = [this] { return socket_.call<emscripten::val>("take"); };
    for (emscripten::val arrival = take(); !arrival.isUndefined(); arrival = take()) {
        if (const emscripten::val datagram = arrival["datagram"]; !datagram.isUndefined()) {
            session_.receive(datagram.as<std::string>(), now);
        } else {
            refused(arrival["refusal"].as<std::string>(), now);
        }
    }
    if (now >= session_.next_update()) session_.update(now);
    if (session_.status().stage == Stage::ended) socket_.call<void>("close");
    return session_.next_update();
}

void WebSocketLink::transmit(std::string_view datagram) const {
    socket_.call<void>("send", view_of(datagram));
}

// Whoever has a seat to come back to keeps trying.
void WebSocketLink::refused(const std::string& reason, Time now) {
    if (reason.empty()) {
        session_.port_closed(now);
    } else if (session_.status().stage == Stage::connecting && is_plain_text(reason, max_goodbye_size)) {
        session_.fail(reason, now);
    }
}

}  // namespace gobblenet::browser
