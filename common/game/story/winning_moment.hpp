#pragma once

#include <cstddef>
#include <vector>

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// Where the winner ran in the last seconds of a match, which the ghosts may not have seen.
struct WinningMoment {
    static constexpr Tick ticks_between_points = 4;
    static constexpr std::size_t most_points = 64;

    Seat seat = 0;            // The first of the winners, if the win is shared.
    Tick tick = 0;            // Of the path's last point.
    std::vector<Pixel> path;  // Empty if they won as a ghost.
};

}  // namespace gobblenet::inline game
