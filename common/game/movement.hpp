// How anything moves through the corridors, a pixel at a time.
#pragma once

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// How far the pixel is past its tile's centre in this direction; negative before it.
constexpr int past_centre(Pixel pixel, Direction direction) {
    const Pixel centre = centre_of(tile_of(pixel));
    return (pixel.x - centre.x) * step_x(direction) + (pixel.y - centre.y) * step_y(direction);
}

inline bool is_blocked(const Actor& actor, const Maze& maze) {
    return !maze.exits(tile_of(actor.position)).has(actor.heading) && past_centre(actor.position, actor.heading) >= 0;
}

// One pixel along the heading, and one toward the corridor's centre line. That second pixel is what cuts corners.
inline void advance(Actor& actor, const Maze& maze) {
    Pixel next = moved(actor.position, actor.heading);
    const Pixel centre = centre_of(tile_of(actor.position));
    if (is_horizontal(actor.heading)) {
        if (next.y != centre.y) next.y += next.y < centre.y ? 1 : -1;
    } else if (next.x != centre.x) {
        next.x += next.x < centre.x ? 1 : -1;
    }
    actor.position = maze.wrap(next);
}

inline bool takes_step(Actor& actor, Gait gait, const Speed& speed) {
    return speed.take(actor.gait_positions[static_cast<int>(gait)]);
}

// Whether the joystick can turn the actor this way just now.
inline bool can_turn(const Actor& actor, const Maze& maze, const Rules& rules, Direction wanted) {
    if (!maze.exits(tile_of(actor.position)).has(wanted)) return false;
    return rules.cornering || past_centre(actor.position, actor.heading) == 0 || is_blocked(actor, maze);
}

// The first of the ways in tie-breaking order, or `none`.
constexpr Direction first_of(Ways ways) {
    return ways.empty() ? Direction::none : *ways.begin();
}

// The exits other than straight back, unless that is the only one.
constexpr Ways onward_ways(Ways exits, Direction heading) {
    const Ways onward = exits.without(opposite(heading));
    return onward.empty() ? exits : onward;
}

}  // namespace gobblenet::inline game
