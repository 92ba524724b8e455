#pragma once

#include <array>
#include <memory>
#include <optional>

#include "client/sync/glide.hpp"
#include "client/sync/input_sender.hpp"
#include "client/sync/match_sync.hpp"
#include "common/wire/snapshot_reader.hpp"

namespace gobblenet::sync {

// A player's picture: the whole world, run on from the confirmed state to the tick that their joystick is acting on.
class Predictor {
public:
    struct Sources {
        const std::shared_ptr<const Scene>& scene;
        const Rules& rules;
        const InputSender& inputs;
        LocalSeats seats;
        Tick round_trip;
    };

    // A local joystick has moved, so the tick under way must be run again.
    void invalidate() { is_stale_ = true; }

    // Fills in the frame's state, tick and positions.
    void show(const Sources& sources, double clock, Frame& frame, SyncStats& stats);

private:
    void restart(const Sources& sources);
    void run_to(const Sources& sources, Tick tick);
    void run_tick(const Sources& sources);
    void hold_unconfirmed_outcomes();
    State as_shown(const State& state) const;
    SeatSet corrected_seats(const Maze& maze, SyncStats& stats) const;

    std::shared_ptr<const Scene> scene_;
    bool is_stale_ = false;
    State before_;
    State state_;
    bool is_halted_ = false;  // It has come to something that only the server may announce.
    std::array<std::optional<Actor>, max_seats> held_;

    // What the previous frame was given.
    std::optional<State> shown_;
    double shown_clock_ = 0;
    std::array<Glide, max_seats> glides_;
};

}  // namespace gobblenet::sync
