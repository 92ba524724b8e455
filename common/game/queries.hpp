// Questions about a state, for `step`, bots and drawing alike.
#pragma once

#include <optional>

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// What is left to eat on a tile.
Item item_at(const State& state, const Maze& maze, const Rules& rules, Tile tile);

int count_role(const State& state, Role role);

// Just spawned: safe and harmless.
inline bool is_protected(const State& state, const Actor& actor) {
    return state.tick < actor.safe_until;
}

// Only in royale, after an energizer.
inline bool eats_rivals(const State& state, const Actor& runner) {
    return state.tick < runner.powered_until;
}

// A known runner in the corridors.
inline bool is_running(const Actor& actor) {
    return actor.role == Role::runner && actor.status == Status::roaming && !actor.unknown;
}

inline bool is_scattering(const State& state, const Rules& rules) {
    return rules.waves && state.wave % 2 == 0;
}

// Whether blue ghosts are drawn white just now, as a warning that the fright is ending.
bool is_fright_flashing(const State& state, const Rules& rules);

// The radius in pixels within which this ghost sees. Only for rules that limit sight.
int sight_radius(const State& state, const Rules& rules, const Actor& ghost);

// Whether any ghost sees this pixel, if each saw `extra_tiles` further. Always true when sight is not limited.
bool team_sees(const State& state, const Maze& maze, const Rules& rules, Pixel pixel, int extra_tiles = 0);

// Where a ghost that `step` steers is heading for; empty while it moves at random or is in the house.
std::optional<Tile> ghost_target(const State& state, const Maze& maze, const Rules& rules, Seat seat);

}  // namespace gobblenet::inline game
