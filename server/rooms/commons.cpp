#include "server/rooms/commons.hpp"

#include <iomanip>
#include <sstream>

#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {

void Commons::send(const Client& client, const pb::ServerMessage& message) const {
    endpoint.send_message(client.id, message.SerializeAsString());
}

void Commons::notify(const Client& client, const Notice& notice) const {
    pb::ServerMessage message;
    *message.mutable_notice() = encode_notice(notice);
    send(client, message);
    log(LogLevel::debug, "Client " + std::to_string(client.id) + " was told " + in_quotes(notice.text));
}

void Commons::log(LogLevel level, const std::string& line) const {
    if (services.log) services.log(level, line);
}

RoomOptions Commons::checked_options(RoomOptions options, NoticeKind kind) const {
    if (options.maze.empty()) return options;
    const auto maze = settings.mazes.find(options.maze);
    if (!maze) throw Denial("This server has no maze called \"" + options.maze + "\". Pick one from its list.", kind);
    options.maze = maze->plan().name;
    return options;
}

std::string chat_message(const ChatLine& line) {
    pb::ServerMessage message;
    *message.mutable_chat() = encode_chat(line);
    return message.SerializeAsString();
}

std::string in_quotes(std::string_view text) {
    std::ostringstream stream;
    stream << std::quoted(text);
    return stream.str();
}

}  // namespace gobblenet::rooms
