// The shape of royale's storm, which closes in from the maze's edges to the corridors round the house.
#pragma once

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// A tunnel's hidden tiles are covered with the edge that they lead from.
inline bool in_storm(const Storm& storm, const Maze& maze, Tile tile) {
    return (storm.left > 0 && tile.x < storm.left) || (storm.right > 0 && tile.x >= maze.width() - storm.right) ||
           tile.y < storm.top || tile.y >= maze.height() - storm.bottom;
}

// The floor that it leaves.
TileSet clear_of(const Storm& storm, const Maze& maze);

// The storm after its move at State::storm_moves_at, or as it is if there is none to come.
Storm next_storm(const State& state, const Maze& maze);

}  // namespace gobblenet::inline game
