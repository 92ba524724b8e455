#include "server/rooms/messenger.hpp"

#include <iomanip>
#include <sstream>

#include "common/lobby/lobby_wire.hpp"

namespace gobblenet::rooms {

void Messenger::send(ConnectionId to, const pb::ServerMessage& message) const {
    send(to, message.SerializeAsString());
}

void Messenger::notify(ConnectionId to, const Notice& notice) const {
    pb::ServerMessage message;
    *message.mutable_notice() = encode_notice(notice);
    send(to, message);
    log("Client " + std::to_string(to) + " was told " + in_quotes(notice.text), LogLevel::debug);
}

void Messenger::log(const std::string& line, LogLevel level) const {
    if (services_.log) services_.log(level, line);
}

void Messenger::log_in_room(std::string_view room, const std::string& text) const {
    log("Room " + in_quotes(room) + ": " + text);
}

std::string chat_message(const ChatLine& line) {
    pb::ServerMessage message;
    *message.mutable_chat() = encode_chat(line);
    return message.SerializeAsString();
}

std::string operator_message(std::string_view text) {
    return chat_message({.channel = Channel::server, .name = std::string(operator_name), .text = std::string(text)});
}

std::string in_quotes(std::string_view text) {
    std::ostringstream stream;
    stream << std::quoted(text);
    return stream.str();
}

}  // namespace gobblenet::rooms
