#pragma once

#include <cstdlib>

#include "common/maze/formats/maze_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/path.hpp"

namespace gobblenet {

// Aborts unless a maze that a reader accepted can be printed, kept whole, and crossed from every start.
inline void exercise_maze(const LoadedMaze& loaded) {
    const Maze& maze = loaded.maze;
    if (std::ssize(maze_rows(maze, loaded.marks)) != maze.height()) std::abort();
    if (read_text_maze(whole_maze_text(maze), maze.plan().name) != maze) std::abort();
    for (const Start& start : maze.plan().runner_starts) {
        const Tile tile = tile_of(start.pixel);
        const auto path = find_path(maze, tile, tile_of(maze.home()), maze.exits(tile));
        if (!path || path->length != maze.distance_home(tile)) std::abort();
    }
}

// Aborts unless the file is played, or refused with a cause that can be marked on its picture.
inline void exercise_maze_file(const std::filesystem::path& path, const FileSource& files) {
    const MazeReport report = inspect_maze_file(path, files);
    if (report.loaded) {
        exercise_maze(*report.loaded);
    } else if (report.refusal.empty() || (report.faulty_tile && !report.drawn)) {
        std::abort();
    }
}

}  // namespace gobblenet
