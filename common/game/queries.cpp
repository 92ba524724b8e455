#include "common/game/queries.hpp"

#include <algorithm>
#include <utility>

#include "common/game/ghosts/targets.hpp"
#include "common/game/power.hpp"

namespace gobblenet::inline game {
namespace {

constexpr Tick flash_beat = 14;
constexpr Tick flash_warning = 128;

}  // namespace

Item item_at(const State& state, const Maze& maze, const Rules& rules, Tile tile) {
    if (!state.dots.has(tile)) return Item::none;
    if (state.drop_at != 0 && state.tick >= state.drop_at && tile == state.drop) return Item::energizer;
    return rules.energizers && maze.energizers().has(tile) ? Item::energizer : Item::dot;
}

int count_role(const State& state, Role role) {
    return static_cast<int>(std::ranges::count(state.actors, role, &Actor::role));
}

bool is_fright_flashing(const State& state, const Rules& rules) {
    // The colour swaps on a beat that starts with the energizer, once under 128 ticks are left.
    const int half_steps = rules.level(state.level).fright_half_steps;
    const Tick length = half_steps / 2;
    const int first_white = length < flash_warning ? 0 : (length - flash_warning) / flash_beat + 1;
    const int beats = (half_steps - state.fright_left) / 2 / flash_beat;
    return state.fright_left > 0 && beats >= first_white && (beats - first_white) % 2 == 0;
}

bool is_fright_flashing(const State& state, const Rules& rules, const Actor& ghost) {
    if (!has_personal_power(state)) return is_fright_flashing(state, rules);
    const Tick left = fright_ticks_left(state, ghost);
    return left > 0 && left < flash_warning && left / flash_beat % 2 == 0;
}

std::optional<Tick> clear_time(const State& state, const Rules& rules) {
    if (!rules.single_level || state.phase != Phase::over || state.winners.empty()) return std::nullopt;
    return time_played(state);
}

SeatSet leaders_of(const State& state, const Rules& rules) {
    SeatSet leaders;
    int most = 1;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        const int gained = rules.rounds ? actor.rounds_won : actor.score;
        if (!actor.is_player() || gained < most) continue;
        if (std::exchange(most, gained) < gained) leaders = {};
        leaders.insert(seat);
    }
    return leaders;
}

SeatSet owed_a_run(const State& state) {
    SeatSet owed;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state.actors[seat].owed_run && state.actors[seat].control == Control::joystick) owed.insert(seat);
    }
    return owed;
}

bool has_reached_finish(const State& state, const Rules& rules) {
    const auto has_target = [&](const Actor& actor) { return actor.score >= rules.settings.target_score; };
    return (state.phase == Phase::playing && state.tick >= state.phase_ends) ||
           std::ranges::any_of(state.actors, has_target);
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
