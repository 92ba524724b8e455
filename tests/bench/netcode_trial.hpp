// How well prediction matches the server: five players in `tag` at full sight, each on a link of the same quality.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "client/session/session.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

inline constexpr int trial_players = 5;
inline constexpr GameSettings trial_game{.mode = Mode::tag, .full_sight = true};

// Distances in pixels.
class ErrorTally {
public:
    void add(double error);
    double mean() const;
    double percentile_99() const;
    double percent_over_a_tile() const;
    std::int64_t count() const { return count_; }

private:
    std::map<double, std::int64_t> counts_;
    std::int64_t count_ = 0;
};

struct Share {
    std::int64_t hits = 0;
    std::int64_t total = 0;

    void add(bool hit) {
        hits += hit ? 1 : 0;
        ++total;
    }
    double percent() const { return 100.0 * static_cast<double>(hits) / static_cast<double>(total); }
};

struct NetcodeFigures {
    Share shown_next_frame;
    Share applied_on_time;
    ErrorTally computer_ghosts;
    ErrorTally other_people;
    ErrorTally computer_ghosts_in_the_past;  // Drawn 100 ms behind the snapshots instead of predicted.
    ErrorTally other_people_in_the_past;
    Share awaiting_respawn;  // Samples left out because the server had placed the actor anew and the client had not.
    double changes_per_second = 0;  // For one player.
};

// Collects what the server had and what each client showed, and compares them afterwards.
class NetcodeLog {
public:
    void add_truth(int match, const State& state);
    void add_frame(const sync::Frame& frame, Seat own, Tick confirmed);
    void add_change(const sync::Frame& next_frame, Seat own, Direction direction);
    NetcodeFigures figures() const;

private:
    struct Pose {
        Pixel position;
        std::uint8_t spawns = 0;
        Role role = Role::none;
        bool is_player = false;
        Direction joystick = Direction::none;
    };
    using Poses = std::array<Pose, max_seats>;
    using Moment = std::pair<int, Tick>;  // Match and tick.

    struct Shown {
        Moment moment;
        Tick confirmed = 0;
        Seat own = 0;
        Poses poses;
    };

    static Poses poses_of(const State& state);
    void compare(const Shown& shown, NetcodeFigures& figures) const;

    std::shared_ptr<const Maze> maze_;
    std::map<Moment, Poses> truth_;
    std::deque<Shown> shown_;
    std::map<std::pair<Moment, Seat>, Direction> changes_;
    Share shown_next_frame_;
};

// A bot with a person's delay: it acts on the frame of 200 ms ago, run on in its head with nobody else turning.
class SlowPlayer {
public:
    explicit SlowPlayer(std::uint64_t seed) : bot_(Skill::normal, seed) {}

    // Call it for each frame.
    void play(session::Session& session, Time now, NetcodeLog& log);

private:
    Direction decide(const sync::Frame& frame, Seat seat);

    Bot bot_;
    std::deque<State> seen_;
    Direction joystick_ = Direction::none;
    Time next_request_;
};

NetcodeFigures try_in_virtual_time(const LinkQuality& link, std::chrono::seconds length, std::uint64_t seed);

}  // namespace gobblenet
