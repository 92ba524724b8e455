#pragma once

#include <cstdint>

#include "server/rooms/play/relay_queue.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/rooms/timetable.hpp"

namespace gobblenet::rooms {

// Shares the server among the matches of all rooms: when one may start, under which id, and with how many bots.
class MatchScheduler {
public:
    explicit MatchScheduler(const ServerSettings& settings) : settings_(settings), timetable_(settings.snapshot_rate) {}

    Timetable& timetable() { return timetable_; }
    RelayQueue& relays() { return relays_; }
    int next_match_id() { return ++last_match_id_; }

    // No match starts on a server that is draining.
    void set_draining(bool draining) { draining_ = draining; }
    bool is_draining() const { return draining_; }

    void add_bots(int count) { bots_ += count; }
    int bots() const { return bots_; }
    int spare_bots() const { return settings_.max_bots - bots_; }

    void count_finished_match() { ++matches_finished_; }
    std::int64_t matches_finished() const { return matches_finished_; }

private:
    const ServerSettings& settings_;
    Timetable timetable_;
    RelayQueue relays_;
    // Random, so that a client does not take a match after a restart for the one that it was in.
    int last_match_id_ = (1 << 14) + static_cast<int>(secure_random() % (1 << 20));
    bool draining_ = false;
    int bots_ = 0;
    std::int64_t matches_finished_ = 0;
};

}  // namespace gobblenet::rooms
