// What all rooms of a server share.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "server/rooms/people.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/rooms/services.hpp"

namespace gobblenet {

namespace pb {
class ServerMessage;
}

// A match sends a snapshot every few ticks from its start. Starting each on the least busy tick of that cycle spreads
// the work, and the clients' answers, evenly.
class SnapshotLanes {
public:
    explicit SnapshotLanes(int snapshot_rate) : count_(std::clamp(ticks_per_second / snapshot_rate, 1, most_lanes)) {}

    void advance() { current_ = (current_ + 1) % count_; }
    int current() const { return current_; }
    bool current_is_quietest() const { return loads_[current_] == std::ranges::min(std::span(loads_).first(count_)); }
    void add_load(int lane, int viewers) { loads_[lane] += viewers; }

private:
    static constexpr int most_lanes = 6;

    int count_;
    int current_ = 0;
    std::array<int, most_lanes> loads_{};
};

struct Commons {
    const ServerSettings& settings;
    const Services& services;
    ServerEndpoint& endpoint;
    SnapshotLanes lanes{settings.snapshot_rate};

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

}  // namespace gobblenet
