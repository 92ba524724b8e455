// What all rooms of a server share.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "server/rooms/people.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/rooms/services.hpp"
#include "server/rooms/timetable.hpp"

namespace gobblenet::pb {
class ServerMessage;
}

namespace gobblenet::rooms {

struct Commons {
    const ServerSettings& settings;
    const Services& services;
    ServerEndpoint& endpoint;
    Timetable timetable{settings.snapshot_rate};

    std::map<PlayerKey, Member*> held_seats{};
    bool draining = false;
    int bots_playing = 0;
    int last_match_id = 0;
    PersonId last_person_id = nobody;
    std::int64_t matches_finished = 0;

    void send(const Client& client, const pb::ServerMessage& message) const;
    void notify(const Client& client, const Notice& notice) const;
    void log(LogLevel level, const std::string& line) const;

    // Puts the maze's name as the server spells it. Throws a Denial of this kind if there is no such maze.
    RoomOptions checked_options(RoomOptions options, NoticeKind kind) const;
};

// A ServerMessage, ready for many connections.
std::string chat_message(const ChatLine& line);

std::string in_quotes(std::string_view text);

}  // namespace gobblenet::rooms
