// What an energizer does for a runner, and for how long.
#pragma once

#include "common/game/queries.hpp"

namespace gobblenet::inline game {

inline constexpr Tick royale_showdown = 60 * ticks_per_second;

// royale: when the round's showdown starts. A state that does not say is from a replay whose showdown was the last
// minute.
inline Tick showdown_start(const State& state) {
    return state.showdown_at != 0 ? state.showdown_at : state.phase_ends - royale_showdown;
}

// Personal power frightens only the ghosts that come this near, in pixels. They see that far, so it tells them nothing.
inline constexpr int fright_radius = tag::sight_tiles * tile_size;

inline bool has_personal_power(const State& state) {
    return state.power_length > 0;
}

inline Tick power_ticks(const State& state, const Rules& rules) {
    return has_personal_power(state) ? state.power_length : rules.level(state.level).fright_half_steps / 2;
}

// For a ghost that is blue.
inline Tick fright_ticks_left(const State& state, const Actor& ghost) {
    return has_personal_power(state) ? ghost.blue_until - state.tick : state.fright_left / 2;
}

inline bool is_powered(const State& state, const Rules& rules, const Actor& runner) {
    return rules.roles_swap ? eats_rivals(state, runner) : state.fright_left > 0;
}

inline const Speed& powered_speed(const State& state, const Rules& rules) {
    const Level& level = rules.level(state.level);
    return state.showdown ? level.rival_hunter : level.powered_runner;
}

}  // namespace gobblenet::inline game
