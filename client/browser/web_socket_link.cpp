#include "client/browser/web_socket_link.hpp"

#include <utility>

#include "client/browser/bytes.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::browser {

using Stage = session::SessionStatus::Stage;

// A page that is starting on a slow device can be too busy to finish a handshake in time. The server has only just
// served the page, so unless it refuses the connection it is worth asking again for this long.
constexpr std::chrono::seconds patience_at_start{45};

WebSocketLink::WebSocketLink(emscripten::val socket, session::SessionSettings settings,
                             std::set<WebSocketLink*>& open_links)
    : socket_(std::move(socket)),
      open_links_(open_links),
      settings_(std::move(settings)),
      retry_until_(std::chrono::steady_clock::now() + patience_at_start) {
    start_session(std::chrono::steady_clock::now());
    open_links_.insert(this);
}

WebSocketLink::~WebSocketLink() {
    open_links_.erase(this);
    session_->close(std::chrono::steady_clock::now());
    socket_.call<void>("close");
}

Time WebSocketLink::pump(Time now) {
    const auto take = [this] { return socket_.call<emscripten::val>("take"); };
    for (emscripten::val arrival = take(); !arrival.isUndefined(); arrival = take()) {
        if (arrival.isString()) {
            refused(arrival.as<std::string>(), now);
        } else {
            session_->receive(arrival.as<std::string>(), now);
        }
    }
    if (now >= session_->next_update()) session_->update(now);
    const bool unanswered =
        session_->status().stage == Stage::ended && session_->status().reason == Goodbye::Reason::no_answer;
    if (unanswered && now < retry_until_) start_session(now);
    if (session_->status().stage == Stage::ended) socket_.call<void>("close");
    return session_->next_update();
}

void WebSocketLink::start_session(Time now) {
    session_.emplace(settings_, [this](std::string_view datagram) { transmit(datagram); }, now);
}

void WebSocketLink::transmit(std::string_view datagram) const {
    socket_.call<void>("send", view_of(datagram));
}

// Whoever has a seat to come back to keeps trying.
void WebSocketLink::refused(const std::string& reason, Time now) {
    retry_until_ = now;
    if (reason.empty()) {
        session_->port_closed(now);
    } else if (session_->status().stage == Stage::connecting && is_plain_text(reason, max_goodbye_size)) {
        session_->fail(reason, now);
    }
}

}  // namespace gobblenet::browser
