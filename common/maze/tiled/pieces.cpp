#include "common/maze/tiled/pieces.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>

#include "common/maze/corridors.hpp"
#include "common/maze/tiled/assets.hpp"
#include "common/maze/tiled/tile_data.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

// A map may be far larger than its maze, so long as the rest is empty. These bound the memory and time that it takes.
constexpr double most_cells_at_once = 2048 * 2048;
constexpr double most_work = 4 * most_cells_at_once;
constexpr std::size_t most_pieces = 1 << 18;
constexpr std::size_t most_layers = 1024;
constexpr int deepest_group = 32;
constexpr double farthest_tile = 1e8;

// Other roles take only the tile under an object's centre.
bool fills_area(Role role) {
    using enum Role;
    return role == wall || role == door || role == house || role == floor || role == one_way || role == slows_ghosts ||
           role == slows_everyone;
}

int whole(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -farthest_tile, farthest_tile)));
}

// A layer, with what it inherits from the groups around it.
struct Scope {
    pugi::xml_node element;
    Labels group;
    Point offset;
    int depth = 0;
};

class MapReader {
public:
    MapReader(std::string_view map, std::filesystem::path folder, const FileSource& files)
        : folder_(std::move(folder)),
          documents_(files),
          document_(documents_.parse(map, "map")),
          map_(document_->document_element()),
          tile_size_{number_of(map_, "tilewidth"), number_of(map_, "tileheight")},
          size_{whole(number_of(map_, "width")), whole(number_of(map_, "height"))},
          is_infinite_(map_.attribute("infinite").as_bool()) {}

    Pieces read() && {
        const std::string_view orientation = map_.attribute("orientation").as_string("orthogonal");
        if (orientation != "orthogonal") {
            throw MazeError("the map is " + printable(orientation) + "; only orthogonal maps can be played");
        }
        if (tile_size_.x < 1 || tile_size_.y < 1) throw MazeError("the map has no tile size; save it again from Tiled");
        tilesets_ = assets_.read_tilesets(map_, folder_);
        for (enter({map_, {}, {}, 0}); !pending_.empty();) {
            const Scope scope = pending_.back();
            pending_.pop_back();
            read_layer(scope);
        }
        pieces_.advice = labels_.advice();
        return std::move(pieces_);
    }

private:
    void enter(Scope group) {
        if (++group.depth > deepest_group) {
            throw MazeError("groups are nested too deeply; the limit is " + std::to_string(deepest_group));
        }
        for (auto child = group.element.last_child(); !child.empty(); child = child.previous_sibling()) {
            const std::string_view tag = child.name();
            if (tag != "group" && tag != "layer" && tag != "objectgroup") continue;
            if (++layer_count_ > most_layers) {
                throw MazeError("the map has too many layers; the limit is " + std::to_string(most_layers));
            }
            const Point offset{group.offset.x + number_of(child, "offsetx"),
                               group.offset.y + number_of(child, "offsety")};
            pending_.push_back({child, group.group, offset, group.depth});
        }
    }

    void read_layer(const Scope& scope) {
        const std::string_view tag = scope.element.name();
        if (tag == "group") {
            enter({scope.element, labels_of(scope, 0), scope.offset, scope.depth});
            return;
        }
        pieces_.layers.push_back({printable(scope.element.attribute("name").value()), tag == "layer"});
        try {
            if (tag == "layer") {
                read_tiles(scope);
            } else {
                read_objects(scope);
            }
        } catch (const MazeError& error) {
            throw MazeError("layer '" + pieces_.layers.back().name + "': " + error.what());
        }
    }

    Labels labels_of(const Scope& scope, std::size_t member_count) {
        return layer_labels(labels_.read(scope.element), scope.group, member_count);
    }

    [[noreturn]] static void refuse_size() {
        throw MazeError("the map is too large; a maze is at most " + size_limit_text());
    }

    void spend(double work) {
        work_ += work;
        if (work_ > most_work) refuse_size();
    }

    void add(Tile tile, Meaning meaning, std::uint32_t look) {
        if (pieces_.all.size() == most_pieces) refuse_size();
        const auto layer = static_cast<std::uint16_t>(pieces_.layers.size() - 1);
        pieces_.all.push_back({tile, meaning.role, meaning.direction, layer, look});
    }

    Tile tile_under(Point point) const { return {whole(point.x / tile_size_.x), whole(point.y / tile_size_.y)}; }

    // Each piece holds its tile number as its look until the layer's size, and so its labels, are known.
    void read_cells(pugi::xml_node data, pugi::xml_node holder, Tile first, Tile size) {
        const double count = static_cast<double>(size.x) * size.y;
        if (size.x < 1 || size.y < 1) throw MazeError("it has no size; save the map again from Tiled");
        if (count > most_cells_at_once) check_maze_size(size.x, size.y);
        spend(count);
        const std::vector<std::uint32_t> gids = decode_tiles(data, holder, static_cast<std::size_t>(count));
        for (int at = 0; at < std::ssize(gids); ++at) {
            if (!is_blank(gids[at])) add({first.x + at % size.x, first.y + at / size.x}, {}, gids[at]);
        }
    }

    void read_tiles(const Scope& scope) {
        const std::size_t first_piece = pieces_.all.size();
        const Tile shift = tile_under({scope.offset.x + tile_size_.x / 2, scope.offset.y + tile_size_.y / 2});
        const auto size_of = [&](pugi::xml_node element) {
            return Tile{whole(number_of(element, "width", size_.x)), whole(number_of(element, "height", size_.y))};
        };
        const pugi::xml_node data = scope.element.child("data");
        for (const pugi::xml_node chunk : data.children("chunk")) {
            const Tile first{shift.x + whole(number_of(chunk, "x")), shift.y + whole(number_of(chunk, "y"))};
            read_cells(data, chunk, first, size_of(chunk));
        }
        const bool is_chunked = !data.child("chunk").empty() || (is_infinite_ && data.first_child().empty());
        if (!is_chunked) read_cells(data, data, shift, size_of(scope.element));

        const Labels layer = labels_of(scope, pieces_.all.size() - first_piece);
        for (Piece& piece : std::span(pieces_.all).subspan(first_piece)) {
            const TileUse tile = find_tile(tilesets_, piece.look);
            const Meaning meaning = meaning_of({tile.labels, layer});
            piece.role = meaning.role;
            piece.direction = flipped(meaning.direction, tile.flips);
            piece.look = tile.look;
            piece.has_own_label = meaning_of({tile.labels}).role == meaning.role;
        }
    }

    void read_objects(const Scope& scope) {
        const auto elements = scope.element.children("object");
        const Labels layer = labels_of(scope, std::distance(elements.begin(), elements.end()));
        for (const pugi::xml_node element : elements) {
            Object object = assets_.read_object(element, tilesets_, folder_);
            object.shape.anchor.x += scope.offset.x;
            object.shape.anchor.y += scope.offset.y;
            if (object.shape.kind == Shape::Kind::text) {
                ++pieces_.captions_and_routes;
            } else {
                place(object, layer);
            }
        }
    }

    static Meaning meaning_of_object(const Object& object, const Labels& layer) {
        Meaning meaning = meaning_of({object.labels, object.tile.value_or(TileUse{}).labels, layer});
        if (!object.tile) return meaning;
        meaning.direction = flipped(meaning.direction, object.tile->flips);
        for (auto turns = std::lround(object.shape.degrees / 90) & 3; turns > 0; --turns) {
            meaning.direction = clockwise(meaning.direction);
        }
        return meaning;
    }

    void place(const Object& object, const Labels& layer) {
        const Shape& shape = object.shape;
        Meaning meaning = meaning_of_object(object, layer);
        spend(shape.points ? static_cast<double>(shape.points->size()) : 1);
        if (fills_area(meaning.role)) {
            const bool covers_tiles = cover(shape, meaning);
            if (meaning.role == Role::wall) ++pieces_.wall_objects;
            if (meaning.role == Role::wall && !covers_tiles) ++pieces_.thin_wall_objects;
            if (covers_tiles || meaning.role == Role::wall) return;
            if (meaning.role == Role::house) meaning.role = Role::ghost;  // A mere point is where ghosts belong.
        } else if (shape.kind == Shape::Kind::polyline) {
            ++pieces_.captions_and_routes;
            return;
        }
        const Tile tile = tile_under(shape.centre());
        if (is_on_map(tile)) {
            add(tile, meaning,
                object.tile ? object.tile->look : whole(std::round(shape.size.x) * std::round(shape.size.y)));
        } else if (meaning.role != Role::none) {
            ++pieces_.objects_off_map;
        }
    }

    bool is_on_map(Tile tile) const {
        return is_infinite_ || (tile.x >= 0 && tile.x < size_.x && tile.y >= 0 && tile.y < size_.y);
    }

    // Whether the shape holds the centre of any tile.
    bool cover(const Shape& shape, Meaning meaning) {
        const Box box = shape.bounds();
        const Tile first = tile_under(box.low);
        const Tile last = tile_under(box.high);
        const double corners = shape.points ? static_cast<double>(shape.points->size()) : 0;
        spend((last.x - first.x + 1.0) * (last.y - first.y + 1.0) * (corners + 8));
        const bool is_roomy = box.high.x - box.low.x > 3 * tile_size_.x && box.high.y - box.low.y > 3 * tile_size_.y;
        if (meaning.role == Role::door && is_roomy) meaning.role = Role::house;  // A "house door" that covers it all.
        const double reach = std::min(tile_size_.x, tile_size_.y) / 4;
        bool covers_tiles = false;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (!shape.holds({(x + 0.5) * tile_size_.x, (y + 0.5) * tile_size_.y}, reach)) continue;
                covers_tiles = true;
                if (is_on_map({x, y})) add({x, y}, meaning, 0);
            }
        }
        return covers_tiles;
    }

    std::filesystem::path folder_;
    Documents documents_;
    LabelReader labels_;
    Assets assets_{documents_, labels_};
    std::unique_ptr<pugi::xml_document> document_;
    pugi::xml_node map_;
    Point tile_size_;
    Tile size_;
    bool is_infinite_;
    Tilesets tilesets_;
    std::vector<Scope> pending_;
    std::size_t layer_count_ = 0;
    double work_ = 0;
    Pieces pieces_;
};

}  // namespace

Pieces read_pieces(std::string_view map, const std::filesystem::path& folder, const FileSource& files) {
    return MapReader(map, folder, files).read();
}

}  // namespace gobblenet::inline maze::tiled
