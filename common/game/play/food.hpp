// Runners and what they eat: dots, energizers and fruit.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

void fill_maze(World& world);

// The same during play, with an event that names who caused it, if anyone, and what they were paid.
void refill_maze(World& world, Seat cause, int bonus = 0);

// On an endless level, other than by eating. A maze that is left empty refills.
void change_dots(World& world, const TileSet& dots);

// One half-step for every runner.
void move_runners(World& world);

// Lets this actor eat the fruit if it has just stepped on it.
void try_fruit(World& world, Seat seat);

void remove_stale_fruit(World& world);
void spawn_due_fruit(World& world);

}  // namespace gobblenet::inline game
