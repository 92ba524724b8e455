#include "client/screens/match/local_game.hpp"

#include <algorithm>

#include "client/sync/blend.hpp"

namespace gobblenet::screens {

void LocalGame::start(std::shared_ptr<const Maze> maze, const Rules& rules, const Lineup& lineup, const Roster& roster,
                      SeatSet own_seats) {
    players_ = lineup.players;
    ++frame_.match;
    frame_.rules = rules;
    frame_.maze = std::move(maze);
    frame_.roster = std::make_shared<const Roster>(roster);
    frame_.own_seats = own_seats;
    frame_.state = new_game(*frame_.maze, rules, lineup);
    while (frame_.state.phase == Phase::ready) tick();
}

bool LocalGame::has_ended() const {
    return !frame_.maze || frame_.state.phase == Phase::over || frame_.state.phase == Phase::cleared;
}

const sync::Frame& LocalGame::advance_to(double seconds) {
    ticks_due_ += std::min(seconds - last_seconds_, 0.25) * ticks_per_second;
    last_seconds_ = seconds;

    const int first_event = frame_.state.events.count;
    while (ticks_due_ >= 1) {
        tick();
        ticks_due_ -= 1;
    }
    frame_.events.clear();
    frame_.state.events.for_each_since(first_event, [&](const Event& event) { frame_.events.push_back(event); });
    frame_.tick = previous_.tick + ticks_due_;
    frame_.positions = sync::blend_positions(*frame_.maze, frame_.state, previous_, 1 - ticks_due_);
    return frame_;
}

void LocalGame::tick() {
    Inputs inputs;
    for (const Seat seat : players_) inputs.joysticks[seat] = steering_(seat, frame_);
    previous_ = frame_.state;
    step(frame_.state, *frame_.maze, frame_.rules, inputs);
}

}  // namespace gobblenet::screens
