// Maps saved by the Tiled editor. docs/map-makers/tiled.md says how their labels are read.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

// Gives the bytes of a tileset or template, or throws MazeError.
using FileSource = std::function<std::string(const std::filesystem::path&)>;

// The map is TMX or JSON. `folder` is where the map's relative paths start. Throws MazeError.
Drawing read_tiled_drawing(std::string_view map, std::string name, const std::filesystem::path& folder,
                           const FileSource& files);

}  // namespace gobblenet::inline maze
