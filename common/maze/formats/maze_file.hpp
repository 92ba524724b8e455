// Mazes on disk, in either format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

inline constexpr std::size_t max_maze_file_bytes = 4 << 20;

// Reads a text maze or a Tiled map, and names it after the file. Throws MazeError, which names the file.
LoadedMaze load_maze_file(const std::filesystem::path& path);

// A maze file, tileset or template. Throws MazeError if it is missing, unreadable or too big.
std::string read_maze_bytes(const std::filesystem::path& path);

}  // namespace gobblenet::inline maze
