#pragma once

#include <optional>
#include <set>

#include <emscripten/val.h>

#include "client/platform/server_link.hpp"

namespace gobblenet::browser {

// A Session over a Socket of page/socket.mjs. There is one thread, so there is nothing to lock.
class WebSocketLink : public platform::ServerLink {
public:
    // It is in `open_links` for as long as it exists.
    WebSocketLink(emscripten::val socket, session::SessionSettings settings, std::set<WebSocketLink*>& open_links);
    WebSocketLink(const WebSocketLink&) = delete;
    WebSocketLink& operator=(const WebSocketLink&) = delete;
    ~WebSocketLink() override;

    // Hands the session what has arrived and lets it send what is due. Returns when to call it again.
    Time pump(Time now);
    void resumed(Time now) { session_->resumed(now); }

private:
    session::Session& lock() override { return *session_; }
    void unlock() override {}

    void start_session(Time now);
    void transmit(std::string_view datagram) const;
    void refused(const std::string& reason, Time now);

    emscripten::val socket_;
    std::set<WebSocketLink*>& open_links_;
    session::SessionSettings settings_;
    Time retry_until_;
    std::optional<session::Session> session_;
};

}  // namespace gobblenet::browser
