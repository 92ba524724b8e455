#pragma once

#include <string_view>

#include <pugixml.hpp>

namespace gobblenet::inline maze::tiled {

// Fills a <map>, <tileset> or <template> from its JSON form, so that one reader serves both. Throws MazeError.
void convert_json(std::string_view json, pugi::xml_node root);

}  // namespace gobblenet::inline maze::tiled
