// The ghosts' moods: scatter, chase and fright.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

void start_fright(World& world, Seat runner);
void count_down_fright(World& world);  // Each half-step.
void run_wave_clock(World& world);     // Each tick.

}  // namespace gobblenet::inline game
