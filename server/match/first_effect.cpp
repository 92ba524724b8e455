#include "server/match/first_effect.hpp"

#include <algorithm>

#include "common/game/movement.hpp"

namespace gobblenet::match {
namespace {

// Further than anyone goes between two advances.
constexpr int tiles_looked_at = 4;
constexpr int most_pixels_in_a_tick = 2;

// How many tiles it will enter before either direction could turn it.
int tiles_to_choice(const Actor& actor, Direction wanted, const Maze& maze) {
    Tile tile = tile_of(actor.position);
    for (int tiles = 0; tiles < tiles_looked_at; ++tiles) {
        const Ways exits = maze.exits(tile);
        const Ways turns = exits.without(actor.heading);
        if (turns.has(wanted) || turns.has(actor.joystick)) return tiles;
        // At a wall a runner stays, and a ghost takes the corner.
        if (!exits.has(actor.heading)) return actor.role == Role::runner ? tiles_looked_at : tiles;
        tile = maze.neighbour(tile, actor.heading);
    }
    return tiles_looked_at;
}

}  // namespace

Tick first_effect_of(const JoystickChange& change, const State& state, const Maze& maze) {
    if (state.phase != Phase::playing) return std::max(change.tick, state.phase_ends);
    const Actor& actor = state.actors[change.seat];
    if (actor.status != Status::roaming) return change.tick;
    const int tiles = tiles_to_choice(actor, change.direction, maze);
    const int pixels = tiles * tile_size - tile_size / 2 - past_centre(actor.position, actor.heading);
    return std::max(change.tick, state.tick + pixels / most_pixels_in_a_tick);
}

}  // namespace gobblenet::match
