// The ghost house: who leaves when, and the scripted moves in and out.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

// Where this ghost belongs in the house. With no house, its start.
Start seat_of(const Actor& ghost, const Maze& maze);

// Whether it is on its way out and less than a tile short of the door step.
bool is_in_doorway(const Actor& ghost, const Maze& maze);

void credit_meal(World& world);
void release_due_ghosts(World& world);  // Each half-step.
void run_hunger_clock(World& world);    // Each tick.
void move_housed_ghosts(World& world);  // Every second tick.

void arrive_home(World& world, Actor& eyes);
void move_into_house(World& world, Actor& eyes);

// Each tick: brings players' ghosts back into play by their deadline, however large the maze.
void hurry_players_out(World& world);

}  // namespace gobblenet::inline game
