#pragma once

#include <cstdlib>

#include "common/maze/formats/text_format.hpp"
#include "common/maze/path.hpp"

namespace gobblenet {

// Aborts unless a maze that a reader accepted can be printed, and crossed from every start.
inline void exercise_maze(const LoadedMaze& loaded) {
    const Maze& maze = loaded.maze;
    if (std::ssize(maze_rows(maze, loaded.marks)) != maze.height()) std::abort();
    for (const Start& start : maze.plan().runner_starts) {
        const Tile tile = tile_of(start.pixel);
        const auto path = find_path(maze, tile, tile_of(maze.home()), maze.exits(tile));
        if (!path || path->length != maze.distance_home(tile)) std::abort();
    }
}

}  // namespace gobblenet
