// How much faster or slower than its rule set's speed a hunting ghost moves.
#pragma once

#include <algorithm>

#include "common/game/queries.hpp"

namespace gobblenet::inline game {

// Haste is how many ticks in this many a ghost moves on every half-step or, if it is negative, on none. Each one is
// worth about 2% of its speed. The period is prime, so that it falls in step with no speed's pattern.
inline constexpr int haste_period = 61;

constexpr bool steps_with_haste(bool steps, Tick tick, int haste) {
    const int beats = haste < 0 ? -haste : haste;
    return tick % haste_period * beats % haste_period < beats ? haste > 0 : steps;
}

// In tag the ghosts start slow and speed up as the runs get older. So a run is about as long whatever the maze, the
// number of hunters and their skill. The ghosts' view has all that this reads.
inline int team_haste(const State& state, const Rules& rules) {
    if (rules.first_haste == 0) return 0;
    int runners = 0;
    int openers = 0;
    Tick ages = 0;
    for (const Actor& actor : state.actors) {
        if (actor.role != Role::runner) continue;
        ++runners;
        openers += actor.role_since <= state.life_began ? 1 : 0;
        ages += std::clamp(state.tick - run_began(state, actor), 0, tag::longest_run);
    }
    // A later runner joins runs that are under way. Those who open the match together must not have it easier.
    const Tick crowd_age = ages / std::max(runners, 1) + openers * tag::opening_age;
    // The mean of several ages varies less than one age does, so it counts double.
    const int haste = runners > 1 ? 2 * (crowd_age - tag::even_age_in_a_crowd) / ticks_per_second
                                  : rules.first_haste + ages / ticks_per_second;
    return std::clamp(haste, -tag::greatest_haste, tag::greatest_haste);
}

constexpr int own_haste(const Actor& ghost) {
    return ghost.entrant.handicap * handicap::ghost_haste;
}

}  // namespace gobblenet::inline game
