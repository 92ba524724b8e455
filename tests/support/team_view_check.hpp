#pragma once

#include "common/game/team_view.hpp"

namespace gobblenet {

// What a ghost's client holds may be a few ticks behind the team's view, but only in the traces of unseen runners, and
// never within the sight that is drawn.
inline bool agrees_with_team_view(State held, const State& view, const Maze& maze, const Rules& rules) {
    const TileSet sight = tiles_in_reach(view, maze, rules, 0);
    const TileSet wrong =
        (held.dots ^ view.dots) | (held.trails[0] ^ view.trails[0]) | (held.trails[1] ^ view.trails[1]);
    held.dots = view.dots;
    held.trails = view.trails;
    held.last_meal = view.last_meal;
    held.shared_counter = view.shared_counter;
    for (Seat seat = 0; seat < max_seats; ++seat) held.actors[seat].house_dots = view.actors[seat].house_dots;
    return (wrong & sight).count() == 0 && held == view;
}

}  // namespace gobblenet
