// What an energizer does to a runner's speed.
#pragma once

#include "common/game/queries.hpp"

namespace gobblenet::inline game {

// A catch in royale only swaps two players, so it takes eating rivals to end a round. Late in one, that gets easier.
inline constexpr Tick royale_showdown = 60 * ticks_per_second;

// In royale only the runner who ate the energizer speeds up, or it could never catch a rival.
inline bool is_powered(const State& state, const Rules& rules, const Actor& runner) {
    return rules.rivals ? eats_rivals(state, runner) : state.fright_left > 0;
}

inline const Speed& powered_speed(const State& state, const Rules& rules) {
    const Level& level = rules.level(state.level);
    return state.showdown ? level.rival_hunter : level.powered_runner;
}

}  // namespace gobblenet::inline game
