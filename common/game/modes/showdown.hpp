// What brings a round of royale to its end: the storm closes in, and energizers land by the clock.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

// Before each round.
void plan_showdown(World& world, Tick start);

// After each tick of play.
void run_showdown(World& world);

}  // namespace gobblenet::inline game
