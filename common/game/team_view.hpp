#pragma once

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// How far past what is drawn the view reaches, so that prediction has warning.
inline constexpr int view_margin_tiles = 3;

// The tiles that the ghosts would see if each saw `margin_tiles` further.
TileSet tiles_in_reach(const State& state, const Maze& maze, const Rules& rules, int margin_tiles);

// The game as the ghost team knows it. The result is still a State that `step` can run on: runners out of reach are
// unknown, dots and fruit are as last seen, and there is no random generator or dot counter. A runner's
// score is the one last reported.
class TeamView {
public:
    explicit TeamView(int margin_tiles = view_margin_tiles) : margin_tiles_(margin_tiles) {}

    // Call it with each new state of one match, in order.
    const State& update(const State& full, const Maze& maze, const Rules& rules);

    const State& state() const { return view_; }

private:
    int margin_tiles_;
    State view_;
    int events_read_ = 0;
};

}  // namespace gobblenet::inline game
