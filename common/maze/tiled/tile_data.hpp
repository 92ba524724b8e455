#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <pugixml.hpp>

namespace gobblenet::inline maze::tiled {

// Exactly `count` tile numbers, flip bits included, from `holder`, which is a layer's <data> or one of its chunks.
// Throws MazeError.
std::vector<std::uint32_t> decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count);

}  // namespace gobblenet::inline maze::tiled
