// The tilesets and templates that a map uses, and the objects made from them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "common/maze/tiled/documents.hpp"
#include "common/maze/tiled/labels.hpp"
#include "common/maze/tiled/shape.hpp"

namespace gobblenet::inline maze::tiled {

// One use of a tile, in a layer or as an object.
struct TileUse {
    Labels labels;
    Point size;
    Point alignment{0, 1};  // Where an object's anchor is, as shares of its size.
    Point offset;
    std::uint32_t look = 0;   // The same for the same picture.
    std::uint32_t flips = 0;  // As in the top bits of a tile number.
};

// The way that an arrow on the tile points once it is flipped.
Direction flipped(Direction direction, std::uint32_t flips);

// Whether a tile number stands for no tile.
bool is_blank(std::uint32_t gid);

struct Tileset {
    TileUse unlisted;
    std::map<std::uint32_t, TileUse> listed;
};

// The tilesets that one file refers to, by their first tile number.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

TileUse find_tile(const Tilesets& tilesets, std::uint32_t gid);

struct Object {
    Labels labels;
    Shape shape;
    std::optional<TileUse> tile;
};

// Reads each file once. All of these throw MazeError.
class Assets {
public:
    Assets(Documents& documents, LabelReader& labels) : documents_(documents), labels_(labels) {}

    Tilesets read_tilesets(pugi::xml_node parent, const std::filesystem::path& folder);
    Object read_object(pugi::xml_node element, const Tilesets& tilesets, const std::filesystem::path& folder);

private:
    std::shared_ptr<const Tileset> read_tileset(pugi::xml_node element);
    std::shared_ptr<const Tileset> open_tileset(const std::filesystem::path& path);
    const Object& open_template(const std::filesystem::path& path);
    void override_object(Object& object, pugi::xml_node element, const Tilesets& tilesets);

    Documents& documents_;
    LabelReader& labels_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::filesystem::path, Object> templates_;
    std::uint32_t tileset_count_ = 0;
};

}  // namespace gobblenet::inline maze::tiled
