// Shortest paths by A*, through tunnels and never against a one-way passage.
#pragma once

#include <optional>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

struct Path {
    Direction first_step = Direction::none;  // `none` when already there.
    int length = 0;
};

// A shortest path whose first step is one of `first_steps`. It doubles back through `from` only if there is no other
// way. It allocates nothing, and breaks ties the same way on every platform. Empty if there is no such path.
std::optional<Path> find_path(const Maze& maze, Tile from, Tile to, Ways first_steps);

}  // namespace gobblenet::inline maze
