// Mazes on disk, in either format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/maze/sketch.hpp"

namespace gobblenet {

inline constexpr std::size_t max_maze_file_bytes = 4 << 20;

// Reads a text maze or a Tiled map, and names it after the file. Throws MazeError, which names the file.
LoadedMaze load_maze_file(const std::filesystem::path& path);

// A maze file, tileset or template. Throws MazeError if it is missing, unreadable or too big.
std::string read_maze_bytes(const std::filesystem::path& path);

// Text from a file, made fit for a message or a name: valid UTF-8 without control characters, and no longer than this.
std::string printable(std::string_view text, std::size_t max_bytes = 48);

std::string printable_path(const std::filesystem::path& path);

std::string ascii_lowercase(std::string_view text);

}  // namespace gobblenet
