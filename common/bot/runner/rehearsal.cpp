#include "common/bot/runner/rehearsal.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"
#include "common/game/queries.hpp"
#include "common/game/step.hpp"

namespace gobblenet::inline bot {

bool can_rehearse(const Situation& situation) {
    const Steering steering = situation.rules.steering;
    if (steering != Steering::greedy && steering != Steering::pathfinding) return false;
    if (count_role(situation.state, Role::runner) > 1) return false;
    return std::ranges::none_of(situation.state.actors,
                                [](const Actor& actor) { return actor.role == Role::ghost && has_joystick(actor); });
}

std::optional<Mishap> rehearse(const Situation& situation, Route route, Random dice) {
    constexpr Tick longest = 3 * ticks_per_second;
    State state = situation.state;
    state.random = dice;
    const Actor& runner = state.actors[situation.seat];
    Inputs inputs;

    for (Tick tick = 0; tick < longest && route.follow(situation.maze, runner); ++tick) {
        const Tile tile = tile_of(runner.position);
        inputs.joysticks[situation.seat] = route.joystick(situation.maze, runner);
        step(state, situation.maze, situation.rules, inputs);
        if (!is_running(runner) || state.phase == Phase::dying) return Mishap{tile, tick};
        // What follows a meal of ghost depends on the dice.
        if (state.phase != Phase::playing || state.freeze_ends != 0) break;
    }
    return std::nullopt;
}

}  // namespace gobblenet::inline bot
