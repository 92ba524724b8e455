// Maps saved by the Tiled editor. docs/mazes.md says how their labels are read.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

// Gives the bytes of a tileset or template, or throws MazeError.
using FileSource = std::function<std::string(const std::filesystem::path&)>;

// `folder` is where the map's relative paths start. Throws MazeError.
LoadedMaze load_tmx_maze(std::string_view xml, std::string name, const std::filesystem::path& folder,
                         const FileSource& files);

}  // namespace gobblenet::inline maze
