#include "common/game/queries.hpp"

#include <algorithm>

#include "common/game/ghosts/targets.hpp"

namespace gobblenet::inline game {

Item item_at(const State& state, const Maze& maze, const Rules& rules, Tile tile) {
    if (!state.dots.has(tile)) return Item::none;
    return rules.energizers && maze.energizers().has(tile) ? Item::energizer : Item::dot;
}

int count_role(const State& state, Role role) {
    return static_cast<int>(std::ranges::count(state.actors, role, &Actor::role));
}

bool is_fright_flashing(const State& state, const Rules& rules) {
    // The colour swaps on a beat that starts with the energizer, once under 128 ticks are left.
    constexpr Tick beat = 14;
    constexpr Tick warning = 128;
    const int half_steps = rules.level(state.level).fright_half_steps;
    const Tick length = half_steps / 2;
    const int first_white = length < warning ? 0 : (length - warning) / beat + 1;
    const int beats = (half_steps - state.fright_left) / 2 / beat;
    return state.fright_left > 0 && beats >= first_white && (beats - first_white) % 2 == 0;
}

int sight_radius(const State& state, const Rules& rules, const Actor& ghost) {
    return (state.tick < ghost.wide_sight_until ? tag::fruit_sight_tiles : rules.sight_tiles) * tile_size;
}

bool team_sees(const State& state, const Maze& maze, const Rules& rules, Pixel pixel, int extra_tiles) {
    return rules.sight_tiles == 0 || std::ranges::any_of(state.actors, [&](const Actor& ghost) {
               if (ghost.role != Role::ghost) return false;
               const Pixel offset = maze.offset(ghost.position, pixel);
               const int radius = sight_radius(state, rules, ghost) + extra_tiles * tile_size;
               return offset.x * offset.x + offset.y * offset.y <= radius * radius;
           });
}

std::optional<Tile> ghost_target(const State& state, const Maze& maze, const Rules& rules, Seat seat) {
    const Actor& ghost = state.actors[seat];
    if (ghost.role != Role::ghost) return std::nullopt;
    if (ghost.status == Status::eyes) return tile_of(maze.home());
    const bool hunts = ghost.status == Status::roaming && !ghost.blue && ghost.control != Control::joystick;
    if (!hunts || rules.steering == Steering::wander) return std::nullopt;
    const std::optional<Tile> target = hunting_target(state, maze, rules, ghost);
    return target && rules.steering == Steering::pathfinding ? maze.nearest_floor(*target) : target;
}

}  // namespace gobblenet::inline game
