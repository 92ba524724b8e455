#pragma once

#include <functional>

#include "client/sync/frame.hpp"
#include "common/game/step.hpp"

namespace gobblenet::screens {

// One level with no server, for show or for practice. Nothing of it is kept.
class LocalGame {
public:
    using Steering = std::function<Direction(Seat seat, const sync::Frame& frame)>;

    explicit LocalGame(Steering steering) : steering_(std::move(steering)) {}

    // It skips the countdown.
    void start(std::shared_ptr<const Maze> maze, const Rules& rules, const Lineup& lineup, const Roster& roster,
               SeatSet own_seats = {});
    bool has_ended() const;  // Or has yet to start.

    const sync::Frame& advance_to(double seconds);
    const sync::Frame& frame() const { return frame_; }

private:
    void tick();

    Steering steering_;
    SeatSet players_;
    sync::Frame frame_;
    State previous_;
    double last_seconds_ = 0;
    double ticks_due_ = 0;
};

}  // namespace gobblenet::screens
