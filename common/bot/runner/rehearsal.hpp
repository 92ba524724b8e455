// Computer ghosts follow fixed rules, so a route can be tried out against them with `step` itself.
#pragma once

#include <optional>

#include "common/bot/runner/route.hpp"
#include "common/bot/situation.hpp"

namespace gobblenet::inline bot {

struct Mishap {
    Tile tile;
    Tick after = 0;  // Ticks of play from now.
};

// Whether the game is predictable enough: no other joystick is in play, and hunting ghosts draw no dice.
bool can_rehearse(const Situation& situation);

// Plays the route on a copy of the state, for a bounded number of ticks. The copy draws from `dice`, never from the
// game's generator. Empty if the runner is not caught.
std::optional<Mishap> rehearse(const Situation& situation, Route route, Random dice);

}  // namespace gobblenet::inline bot
