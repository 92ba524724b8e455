// What each player did in a match. It is counted beside the simulation, so it costs a snapshot nothing.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "common/game/story/winning_moment.hpp"

namespace gobblenet::inline game {

// A run is a spell of play as a runner. It ends with a catch, a change of role, a round or the match; not with a level.
struct PlayerStatistics {
    int catches = 0;
    int times_caught = 0;  // By a ghost, a rival or the storm.
    int ghosts_eaten = 0;
    int rivals_eaten = 0;
    int energizers = 0;
    int fruit = 0;
    int mazes_cleared = 0;
    int shields_broken = 0;  // Other people's.
    int biggest_feast = 0;   // The most ghosts between one of its energizers and the next, in one run.
    int times_eaten = 0;     // As a ghost.
    int runs = 0;
    int turns = 0;
    int tiles_travelled = 0;
    Tick longest_run = 0;
    Tick time_running = 0;
    Tick time_hunting = 0;
    bool operator==(const PlayerStatistics&) const = default;
};

class Statistics {
public:
    // Call it with the states of one match in order, with nothing hidden. Times are exact if it is shown every tick.
    void count(const State& state);

    // A seat whose player has left is forgotten without this.
    void forget(Seat seat) { tracks_[seat] = {}; }

    const PlayerStatistics& of(Seat seat) const { return tracks_[seat].totals; }

    // Empty until the match is over, and if nobody won it.
    const std::optional<WinningMoment>& winning_moment() const { return winning_moment_; }

private:
    struct Track {
        PlayerStatistics totals;
        bool running = false;
        bool hunting = false;
        Tick run = 0;
        int feast = 0;
        Tile tile;
        Direction heading = Direction::none;
        std::vector<Pixel> path;  // The end of its run, as in WinningMoment.
    };

    void count_event(const Event& event);
    static void count_time(Track& track, Tick elapsed);
    static void count_movement(Track& track, const Actor& actor, Tick tick);

    std::array<Track, max_seats> tracks_{};
    std::optional<WinningMoment> winning_moment_;
    int events_read_ = 0;
    Tick tick_ = 0;
    Tick last_play_ = 0;
    bool was_playing_ = false;
};

}  // namespace gobblenet::inline game
