// Which way a computer ghost leaves a tile.
#pragma once

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// A ghost's mood is noted when it asks for a decision, which may be a half-step before it gets one.
enum class Mood : std::uint8_t { hunting, frightened, homing };

// The ways that a ghost arriving at the tile may choose from.
Ways ghost_ways(const Maze& maze, Tile tile, Direction heading, Mood mood);

// Each as likely as the others.
Direction any_of(Ways ways, Random& random);

// The way whose next tile is nearest the target in a straight line.
Direction steer_greedily(Tile tile, Ways ways, Tile target);

// Turns toward the target's row or column where it can.
Direction steer_by_axis(Tile tile, Direction heading, Ways ways, Tile target, Random& random);

// The arcade's biased draw for a frightened ghost, before walls are considered.
Direction draw_fright_direction(Random& random);

// Whether eyes steer straight at the door, as in the arcade, rather than by the shortest path.
inline bool has_greedy_eyes(const Maze& maze, const Rules& rules) {
    return maze.plan().greedy_eyes && rules.steering == Steering::greedy;
}

// For the ghost's look-ahead tile.
Direction choose_way(State& state, const Maze& maze, const Rules& rules, Actor& ghost, Mood mood);

}  // namespace gobblenet::inline game
