// Putting actors on the maze: at the start of a level or a life, and during play.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

// Both end in the `ready` phase, which lasts for `pause`.
void start_level(World& world, Tick pause);
void start_life(World& world, Tick pause);

void place_runner(World& world, Seat seat, const Start& start);

// These are for use during play, and give protection.
void spawn_ghost(World& world, Seat seat);
void spawn_runner(World& world, Seat seat, const Start& start);

Start start_far_from_ghosts(World& world);

// Changes the role without moving the actor. A new ghost takes the lowest free number.
void assign_role(World& world, Seat seat, Role role);

// Changes the role during play: a new runner starts far from the ghosts, a new ghost in the house.
void switch_role(World& world, Seat seat, Role role);

void clear_seat(World& world, Seat seat);

// Adds or removes computer ghosts until there are this many ghosts, or only players'.
void fill_with_computer_ghosts(World& world, int ghost_count);

}  // namespace gobblenet::inline game
