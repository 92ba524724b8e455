#include "common/game/movement.hpp"

namespace gobblenet {

bool can_turn(const Actor& actor, const Maze& maze, const Rules& rules, Direction wanted) {
    if (!maze.exits(tile_of(actor.position)).has(wanted)) return false;
    return rules.cornering || past_centre(actor.position, actor.heading) == 0 || is_blocked(actor, maze);
}

Direction first_of(Ways ways) {
    for (const Direction direction : all_directions) {
        if (ways.has(direction)) return direction;
    }
    return Direction::none;
}

Ways onward_ways(Ways exits, Direction heading) {
    const Ways onward = exits.without(opposite(heading));
    return onward.empty() ? exits : onward;
}

}  // namespace gobblenet
