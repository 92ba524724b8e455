#include "common/maze/tiled/assets.hpp"

#include <cmath>
#include <iterator>
#include <locale>
#include <sstream>
#include <string>
#include <string_view>

#include "common/file/path_text.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

constexpr std::uint32_t flip_horizontal = 1U << 31;
constexpr std::uint32_t flip_vertical = 1U << 30;
constexpr std::uint32_t flip_diagonal = 1U << 29;
constexpr std::uint32_t all_flips = 0xFU << 28;
constexpr std::size_t most_corners = 4096;
constexpr int looks_per_tileset_log2 = 20;

Point alignment_of(std::string_view name) {
    if (name.empty() || name == "unspecified") return {0, 1};
    Point alignment{0.5, 0.5};
    if (name.ends_with("left")) alignment.x = 0;
    if (name.ends_with("right")) alignment.x = 1;
    if (name.starts_with("top")) alignment.y = 0;
    if (name.starts_with("bottom")) alignment.y = 1;
    return alignment;
}

std::shared_ptr<const std::vector<Point>> read_points(const char* text) {
    std::istringstream input(text);
    input.imbue(std::locale::classic());
    auto points = std::make_shared<std::vector<Point>>();
    Point point;
    for (char comma = 0; input >> point.x >> comma >> point.y;) {
        if (points->size() == most_corners || std::abs(point.x) + std::abs(point.y) > 1e7) {
            throw MazeError("a polygon is far too large or has too many corners");
        }
        points->push_back(point);
    }
    if (points->empty()) points->emplace_back();
    return points;
}

void override_kind(Shape& shape, pugi::xml_node element) {
    using enum Shape::Kind;
    constexpr std::array<std::pair<const char*, Shape::Kind>, 5> tags{
        {{"ellipse", ellipse}, {"capsule", capsule}, {"polygon", polygon}, {"polyline", polyline}, {"text", text}}};
    for (const auto& [tag, kind] : tags) {
        const pugi::xml_node child = element.child(tag);
        if (child.empty()) continue;
        shape.kind = kind;
        shape.points = kind == polygon || kind == polyline ? read_points(child.attribute("points").value()) : nullptr;
    }
}

void fit_to_tile(Shape& shape, const TileUse& tile) {
    if (shape.size.x == 0) shape.size.x = tile.size.x;
    if (shape.size.y == 0) shape.size.y = tile.size.y;
    const auto scale = [](double size, double natural) { return natural >= 1 ? size / natural : 1; };
    shape.corner = {tile.offset.x * scale(shape.size.x, tile.size.x) - tile.alignment.x * shape.size.x,
                    tile.offset.y * scale(shape.size.y, tile.size.y) - tile.alignment.y * shape.size.y};
}

[[noreturn]] void refuse_file(const std::string& kind, const std::filesystem::path& path, const MazeError& error) {
    throw MazeError("the " + kind + " " + printable_path(path) + ": " + error.what());
}

}  // namespace

Direction flipped(Direction direction, std::uint32_t flips) {
    if ((flips & flip_diagonal) != 0) {
        direction = is_horizontal(direction) ? clockwise(direction) : opposite(clockwise(direction));
    }
    const std::uint32_t reversing = is_horizontal(direction) ? flip_horizontal : flip_vertical;
    return (flips & reversing) != 0 ? opposite(direction) : direction;
}

bool is_blank(std::uint32_t gid) {
    return (gid & ~all_flips) == 0;
}

TileUse find_tile(const Tilesets& tilesets, std::uint32_t gid) {
    const std::uint32_t number = gid & ~all_flips;
    TileUse tile;
    tile.look = number;
    if (const auto after = tilesets.upper_bound(number); after != tilesets.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        const auto listed = tileset->listed.find(number - first);
        tile = listed == tileset->listed.end() ? tileset->unlisted : listed->second;
        tile.look += number - first;
    }
    tile.flips = gid & all_flips;
    return tile;
}

std::shared_ptr<const Tileset> Assets::read_tileset(pugi::xml_node element) {
    auto tileset = std::make_shared<Tileset>();
    TileUse& usual = tileset->unlisted;
    usual.size = {number_of(element, "tilewidth"), number_of(element, "tileheight")};
    usual.alignment = alignment_of(element.attribute("objectalignment").value());
    usual.offset = {number_of(element.child("tileoffset"), "x"), number_of(element.child("tileoffset"), "y")};
    usual.look = ++tileset_count_ << looks_per_tileset_log2;
    for (const pugi::xml_node entry : element.children("tile")) {
        TileUse tile = usual;
        tile.labels = labels_.read(entry);
        // A tile of an image collection has the size of its image, or of its part of that.
        const pugi::xml_node image = entry.child("image");
        tile.size = {
            number_of(entry, "width", number_of(image, "width", number_of(entry, "imagewidth", usual.size.x))),
            number_of(entry, "height", number_of(image, "height", number_of(entry, "imageheight", usual.size.y)))};
        tileset->listed[entry.attribute("id").as_uint()] = tile;
    }
    return tileset;
}

std::shared_ptr<const Tileset> Assets::open_tileset(const std::filesystem::path& path) try {
    auto& tileset = tilesets_[path];
    if (!tileset) tileset = read_tileset(documents_.open(path, "tileset")->document_element());
    return tileset;
} catch (const MazeError& error) {
    refuse_file("tileset", path, MazeError(std::string(error.what()) + "; put it there, or embed it in the map"));
}

Tilesets Assets::read_tilesets(pugi::xml_node parent, const std::filesystem::path& folder) {
    Tilesets tilesets;
    for (const pugi::xml_node element : parent.children("tileset")) {
        const std::string_view source = element.attribute("source").value();
        tilesets[element.attribute("firstgid").as_uint(1)] =
            source.empty() ? read_tileset(element) : open_tileset(referenced_path(folder, source));
    }
    return tilesets;
}

const Object& Assets::open_template(const std::filesystem::path& path) try {
    if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
    const auto document = documents_.open(path, "template");
    const pugi::xml_node root = document->document_element();
    Object object;
    override_object(object, root.child("object"), read_tilesets(root, path.parent_path()));
    return templates_[path] = object;
} catch (const MazeError& error) {
    refuse_file("template", path, error);
}

void Assets::override_object(Object& object, pugi::xml_node element, const Tilesets& tilesets) {
    object.labels = labels_.read(element, object.labels);
    Shape& shape = object.shape;
    shape.anchor = {number_of(element, "x"), number_of(element, "y")};
    shape.size = {number_of(element, "width", shape.size.x), number_of(element, "height", shape.size.y)};
    shape.degrees = number_of(element, "rotation", shape.degrees);
    override_kind(shape, element);
    const std::uint32_t gid = element.attribute("gid").as_uint();
    if (!is_blank(gid)) object.tile = find_tile(tilesets, gid);
}

Object Assets::read_object(pugi::xml_node element, const Tilesets& tilesets, const std::filesystem::path& folder) {
    const std::string_view source = element.attribute("template").value();
    Object object = source.empty() ? Object{} : open_template(referenced_path(folder, source));
    override_object(object, element, tilesets);
    if (object.tile) fit_to_tile(object.shape, *object.tile);
    return object;
}

}  // namespace gobblenet::inline maze::tiled
