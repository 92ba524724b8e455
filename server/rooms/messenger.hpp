// Sends the lobby's messages to clients, and lines to the operator's log.
#pragma once

#include <string>
#include <string_view>

#include "server/rooms/services.hpp"

namespace gobblenet::pb {
class ServerMessage;
}

namespace gobblenet::rooms {

class Messenger {
public:
    Messenger(ServerEndpoint& endpoint, const Services& services) : endpoint_(endpoint), services_(services) {}

    void send(ConnectionId to, const pb::ServerMessage& message) const;
    void send(ConnectionId to, std::string_view bytes) const { endpoint_.send_message(to, bytes); }
    void notify(ConnectionId to, const Notice& notice) const;
    void log(const std::string& line, LogLevel level = LogLevel::info) const;
    void log_in_room(std::string_view room, const std::string& text) const;

    ServerEndpoint& endpoint() const { return endpoint_; }

private:
    ServerEndpoint& endpoint_;
    const Services& services_;
};

// Each is a ServerMessage, ready for many connections.
std::string chat_message(const ChatLine& line);
std::string operator_message(std::string_view text);

std::string in_quotes(std::string_view text);

}  // namespace gobblenet::rooms
