// A Tiled map, flattened into what lies on which tile.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/maze/tiled/labels.hpp"
#include "common/maze/tiled/tmx.hpp"

namespace gobblenet::inline maze::tiled {

struct Piece {
    Tile tile;  // As Tiled numbers it; negative in parts of an infinite map.
    Role role = Role::none;
    Direction direction = Direction::none;
    std::uint16_t layer = 0;
    std::uint32_t look = 0;      // Tells pictures apart, and shapes by their area.
    bool has_own_label = false;  // Its role is not just that of its layer.
};

// A Note whose tiles are numbered as Tiled does.
struct Remark {
    std::string text;
    std::vector<Tile> tiles{};
};

struct Layer {
    std::string name;  // Printable.
    bool has_tiles = false;
};

struct Pieces {
    std::vector<Piece> all;  // Layer by layer.
    std::vector<Layer> layers;
    std::size_t wall_objects = 0;
    std::size_t thin_wall_objects = 0;  // Those that hold no tile's centre.
    std::size_t objects_off_map = 0;
    std::size_t captions_and_routes = 0;  // Text objects, and lines such as a ghost's patrol.
    std::vector<Remark> remarks;
    std::string advice;  // See LabelReader.
};

Pieces read_pieces(std::string_view map, const std::filesystem::path& folder, const FileSource& files);

}  // namespace gobblenet::inline maze::tiled
