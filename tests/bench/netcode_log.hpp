// Compares what clients showed with what the server had.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "client/sync/frame.hpp"
#include "common/net/time.hpp"

namespace gobblenet {

struct Share {
    std::int64_t hits = 0;
    std::int64_t total = 0;

    void add(bool hit) {
        hits += hit ? 1 : 0;
        ++total;
    }
    double percent() const { return 100.0 * static_cast<double>(hits) / static_cast<double>(total); }
};

// Distances in pixels.
class ErrorTally {
public:
    void add(double error);
    double mean() const { return sum_ / static_cast<double>(count()); }
    double percentile_99() const;
    double percent_over_a_tile() const { return over_a_tile_.percent(); }
    std::int64_t count() const { return over_a_tile_.total; }

private:
    std::map<long, std::int64_t> counts_;  // By tenths of a pixel.
    double sum_ = 0;
    Share over_a_tile_;
};

struct ActorErrors {
    ErrorTally predicted;    // On the frame's tick, before smoothing.
    ErrorTally drawn;        // Where the sprite is, between ticks and after smoothing.
    ErrorTally in_the_past;  // If it were drawn 100 ms behind the snapshots instead.
};

struct NetcodeFigures {
    Share taken_next_frame;  // Key presses that the very next frame's tick acts on.
    Share turned_at_once;    // Turns of the player's own sprite that were in the first frame to reach their tick.
    Share applied_on_time;
    ActorErrors computer_ghosts;
    ActorErrors other_people;
    Share awaiting_respawn;  // Samples left out because the server had placed the actor anew and the client had not.
    Share runners_missing;   // Runners within the ghosts' sight that a ghost's frame lacked.
    double changes_per_second = 0;  // For one player.
};

// Where sight is limited it counts only the ghosts' frames, and in those only the actors that they can see.
class NetcodeLog {
public:
    explicit NetcodeLog(Duration round_trip);

    void add_truth(int match, const State& state);
    void add_frame(const sync::Frame& frame, Seat own);
    void add_change(const sync::Frame& next_frame, Seat own, Direction direction);
    NetcodeFigures figures();

private:
    using Moment = std::pair<int, Tick>;  // Match and tick.

    struct Shown {
        sync::Frame frame;
        Seat own = 0;
        Tick past = 0;
        std::optional<Direction> pressed;  // The frame is an extra one, taken just after this key.
    };

    void judge_all_but(std::size_t newest);
    void judge_keys(const Shown& shown, const State* truth);
    void judge_actor(const Shown& shown, const State& truth, Seat seat);
    std::optional<sync::Point> true_position(const sync::Frame& frame, Seat seat) const;

    Tick past_ticks_;
    Tick newest_tick_ = 0;
    std::map<Moment, State> truth_;
    std::deque<Shown> shown_;
    std::array<std::optional<Direction>, max_seats> awaited_turns_;
    std::map<std::pair<Moment, Seat>, bool> was_applied_;  // Of the last press in each tick.
    std::int64_t frames_ = 0;
    NetcodeFigures figures_;
};

}  // namespace gobblenet
