// Mazes on disk, in any format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "common/maze/tiled/tmx.hpp"

namespace gobblenet::inline maze {

inline constexpr std::size_t max_maze_file_bytes = 4 << 20;

bool is_replay(std::string_view bytes);  // By its first bytes. People mix the two up.

// Reads a text maze or a Tiled map, and names it after the file. Throws MazeError, which names the file.
LoadedMaze load_maze_file(const std::filesystem::path& path);

// All that a map maker can be shown of a file, whether or not it is refused.
struct MazeReport {
    std::string file_name;  // Printable.
    std::optional<LoadedMaze> loaded;
    std::optional<Sketch> drawn;      // As it was read, if it could be.
    std::string refusal;              // Empty if it is loaded.
    std::optional<Tile> faulty_tile;  // Of `drawn`.
};

// `path` gives the maze its name and its tilesets their folder. All bytes, its own too, come from `files`.
MazeReport inspect_maze_file(const std::filesystem::path& path, const FileSource& files);

void check_maze_file_size(std::uintmax_t bytes);  // Throws MazeError.

// A maze file, tileset or template. Throws MazeError if it is missing, unreadable or too big.
std::string read_maze_bytes(const std::filesystem::path& path);

}  // namespace gobblenet::inline maze
