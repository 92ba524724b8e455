#pragma once

#include "common/game/state.hpp"

namespace gobblenet::inline bot {

// What a bot is given to decide on.
struct Situation {
    const State& state;
    const Maze& maze;
    const Rules& rules;
    Seat seat;

    const Actor& self() const { return state.actors[seat]; }
    Tile tile() const { return tile_of(self().position); }
    const Level& level() const { return rules.level(state.level); }

    // Ticks of play from now until then; negative if it has passed.
    float ticks_until(Tick tick) const { return static_cast<float>(tick - state.tick); }
};

// Whether `interval` has gone by since `then`. A predicted state can be older than the last one seen, or belong to
// another match, so going back a long way counts too.
constexpr bool is_due(Tick now, Tick then, Tick interval) {
    return now - then >= interval || then - now > ticks_per_second;
}

}  // namespace gobblenet::inline bot
