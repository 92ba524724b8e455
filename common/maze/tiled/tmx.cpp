#include "common/maze/tiled/tmx.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/maze/sketch/places.hpp"
#include "common/maze/tiled/inference.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace tiled {
namespace {

constexpr std::size_t most_wall_looks = 1024;
constexpr int widest_drawn_door = 2;
constexpr int most_buried_for_each_dot = 9;  // A layer of dots may well be filled to the brim, under the walls too.

bool is_mark(Role role) {
    return role == Role::runner || role == Role::ghost || role == Role::fruit || role == Role::portal;
}

bool is_item(Role role) {
    return role == Role::dot || role == Role::energizer;
}

// Labelled floor gets an outer wall, except where only tunnels reach the edge. A lone tile of it is no corridor.
Bounds walled_floor_bounds(const Pieces& pieces) {
    std::set<std::pair<int, int>> floor;
    for (const Piece& piece : pieces.all) {
        if (piece.role != Role::none && !is_mark(piece.role)) floor.emplace(piece.tile.x, piece.tile.y);
    }
    const auto for_each_pair = [&](auto visit) {
        for (const auto& [x, y] : floor) {
            for (const Direction direction : {Direction::right, Direction::down}) {
                const Tile next = moved(Tile{x, y}, direction);
                if (floor.contains({next.x, next.y})) visit(Tile{x, y}, next);
            }
        }
    };
    Bounds corridors = bounds_of(pieces, [](const Piece& piece) { return is_item(piece.role); });
    for_each_pair([&](Tile one, Tile next) {
        corridors.include(one);
        corridors.include(next);
    });
    Bounds bounds = corridors;
    for_each_pair([&](Tile one, Tile next) {
        const bool along_side = one.x == next.x && (one.x == corridors.low.x || one.x == corridors.high.x);
        const bool along_end = one.y == next.y && (one.y == corridors.low.y || one.y == corridors.high.y);
        if (!along_side && !along_end) return;
        const Direction across = along_side ? Direction::right : Direction::down;
        bounds.include(moved(corridors.low, opposite(across)));
        bounds.include(moved(corridors.high, across));
    });
    return bounds;
}

// The map without its empty margins.
Bounds maze_bounds(const Pieces& pieces, Terrain ground) {
    if (ground == Terrain::wall) return walled_floor_bounds(pieces);
    return bounds_of(pieces, [](const Piece& piece) { return piece.role == Role::wall || is_item(piece.role); });
}

class Sketcher {
public:
    Sketcher(const Pieces& pieces, const Bounds& bounds, Terrain ground, std::string name)
        : pieces_(pieces), origin_(bounds.low), sketch_(std::move(name), bounds.width(), bounds.height(), ground) {
        sketch_.forgiving = true;
    }

    Sketch draw() && {
        using enum Role;
        for (const Remark& remark : pieces_.remarks) {
            Note& note = sketch_.notes.emplace_back(Note{remark.text});
            for (const Tile tile : remark.tiles) note.tiles.insert({tile.x - origin_.x, tile.y - origin_.y});
        }
        // Each of these is drawn over those before it.
        for (const Role role : {floor, dot, energizer, slows_ghosts, slows_everyone, one_way, house, wall, door}) {
            for_each(role, [&](Tile tile, const Piece& piece) { paint(tile, piece); });
        }
        note_buried_items();
        if (count_of(pieces_, door) == 0) find_door_among_walls();
        if (count_of(pieces_, dot) == 0 && !sketch_.fault) fill_with_dots();
        mark(runner, sketch_.marks.runners, "runner");
        mark(ghost, sketch_.marks.ghosts, "ghost");
        mark(fruit, sketch_.marks.fruit, "fruit");
        mark(portal, sketch_.marks.portals, "portal");
        note_unused_layers();
        return std::move(sketch_);
    }

private:
    template <typename Visitor>
    void for_each(Role role, Visitor visit) const {
        for (const Piece& piece : pieces_.all) {
            const Tile tile{piece.tile.x - origin_.x, piece.tile.y - origin_.y};
            if (piece.role == role && sketch_.contains(tile)) visit(tile, piece);
        }
    }

    void refuse(Tile tile, const std::string& cause) {
        if (!sketch_.fault) sketch_.fault = MazeError(tile, cause);
    }

    void paint(Tile tile, const Piece& piece) {
        Cell& cell = sketch_.at(tile);
        if (!is_floor(cell.terrain)) cell.terrain = Terrain::floor;
        switch (piece.role) {
            case Role::dot:
                cell.item = Item::dot;
                break;
            case Role::energizer:
                cell.item = Item::energizer;
                break;
            case Role::slows_ghosts:
                cell.terrain = Terrain::slows_ghosts;
                break;
            case Role::slows_everyone:
                cell.terrain = Terrain::slows_everyone;
                break;
            case Role::house:
                cell = {.terrain = Terrain::house};
                break;
            case Role::wall:
                cell = {};
                break;
            case Role::door:
                cell = {.terrain = Terrain::door};
                break;
            case Role::one_way:
                if (piece.direction == Direction::none) {
                    refuse(
                        tile,
                        "this one-way tile has no direction, or two; give its label one of up, down, left and right");
                }
                cell.one_way = piece.direction;
                break;
            default:
                break;
        }
    }

    void note_buried_items() {
        TileSet buried;
        for (const Role role : {Role::dot, Role::energizer}) {
            for_each(role, [&](Tile tile, const Piece&) {
                if (sketch_.at(tile).item == Item::none) buried.insert(tile);
            });
        }
        if (buried.count() == 0) return;
        if (buried.count() > most_buried_for_each_dot * sketch_.tiles_of(Item::dot).count() &&
            buried.count() > most_likely_marks) {
            refuse(nearest_of(buried, {}).value(),
                   "nearly all the dots are inside walls, as this one is; is the floor labelled as wall?");
        }
        sketch_.notes.push_back({"left out " + counted(buried.count(), "dot") + " inside walls", buried});
    }

    bool leads_into_closed_room(Tile tile, const TileSet& corridors) const {
        return std::ranges::any_of(all_directions, [&](Direction out) {
            const Tile inside = moved(tile, opposite(out));
            if (!corridors.has(moved(tile, out)) || corridors.has(inside) || !is_floor(sketch_.terrain(inside)))
                return false;
            const TileGrid inner(sketch_.plan.width - 2, sketch_.plan.height - 2, 0);
            bool is_closed = true;
            region_around(sketch_, inside).for_each([&](Tile room) {
                is_closed &= inner.contains({room.x - 1, room.y - 1});
            });
            return is_closed;
        });
    }

    // A door is often drawn in the walls' layer, with a picture that is used nowhere else.
    void find_door_among_walls() {
        std::map<std::uint32_t, TileSet> tiles_by_look;
        for_each(Role::wall, [&](Tile tile, const Piece& piece) {
            if (pieces_.layers[piece.layer].has_tiles && tiles_by_look.size() < most_wall_looks)
                tiles_by_look[piece.look].insert(tile);
        });
        const TileSet corridors = main_region(sketch_);
        std::vector<TileSet> doors;
        for (const auto& [look, tiles] : tiles_by_look) {
            bool is_door = tiles.count() <= widest_drawn_door;
            tiles.for_each([&](Tile tile) { is_door = is_door && leads_into_closed_room(tile, corridors); });
            if (is_door) doors.push_back(tiles);
        }
        if (doors.size() != 1) return;
        doors.front().for_each([&](Tile tile) { sketch_.at(tile) = {.terrain = Terrain::door}; });
        sketch_.notes.push_back(
            {"a wall of a closed room looks unlike the other walls, so it is the house's door", doors.front()});
    }

    // Not if the corridors are scraps, or strewn with something unlabelled: that may be the author's dots.
    void fill_with_dots() {
        const TileSet region = main_region(sketch_);
        std::vector<int> strewn(pieces_.layers.size());
        for_each(Role::none, [&](Tile tile, const Piece& piece) { strewn[piece.layer] += region.has(tile) ? 1 : 0; });
        const int size = region.count();
        const bool is_strewn =
            std::ranges::any_of(strewn, [&](int count) { return count * 4 >= size && count < size; });
        if (is_strewn || size * 8 < sketch_.plan.width * sketch_.plan.height) {
            sketch_.fault = MazeError("no label in the map tells where its dots are. " + pieces_.advice);
            return;
        }
        region.for_each([&](Tile tile) {
            Cell& cell = sketch_.at(tile);
            if (cell == Cell{.terrain = Terrain::floor}) cell.item = Item::dot;
        });
        sketch_.notes.push_back({"nothing is labelled as a dot, so the largest open region is filled with them"});
    }

    void mark(Role role, std::vector<Tile>& marks, const std::string& noun) {
        for_each(role, [&](Tile tile, const Piece&) {
            if (sketch_.fault || std::ranges::count(marks, tile) > 0) return;
            marks.push_back(tile);
            if (std::ssize(marks) > most_likely_marks)
                refuse(tile, "this is one of too many tiles that are labelled as " + noun + "; rename the label");
        });
        std::ranges::sort(marks, {}, [](Tile tile) { return std::pair(tile.y, tile.x); });
    }

    void note_unused_layers() {
        std::vector<int> unlabelled(pieces_.layers.size());
        std::vector<TileSet> tiles(pieces_.layers.size());
        for_each(Role::none, [&](Tile tile, const Piece& piece) {
            ++unlabelled[piece.layer];
            tiles[piece.layer].insert(tile);
        });
        for (std::size_t index = 0; index < unlabelled.size(); ++index) {
            const Layer& layer = pieces_.layers[index];
            if (unlabelled[index] == 0) continue;
            sketch_.notes.push_back(
                {"left out " + counted(unlabelled[index], layer.has_tiles ? "unlabelled tile" : "unlabelled object") +
                     " of layer '" + layer.name + "'",
                 tiles[index]});
        }
        if (pieces_.objects_off_map > 0) {
            sketch_.notes.push_back({"left out " + counted(pieces_.objects_off_map, "object") + " outside the map"});
        }
        if (pieces_.captions_and_routes > 0) {
            sketch_.notes.push_back({"left out " + counted(pieces_.captions_and_routes, "text or line object")});
        }
        const auto beyond_walls = std::ranges::count_if(pieces_.all, [&](const Piece& piece) {
            return is_mark(piece.role) && !sketch_.contains({piece.tile.x - origin_.x, piece.tile.y - origin_.y});
        });
        if (beyond_walls > 0)
            sketch_.notes.push_back({"left out " + counted(beyond_walls, "mark") + " beyond the outer walls"});
    }

    const Pieces& pieces_;
    Tile origin_;
    Sketch sketch_;
};

}  // namespace
}  // namespace tiled

Drawing read_tiled_drawing(std::string_view map, std::string name, const std::filesystem::path& folder,
                           const FileSource& files) {
    tiled::Pieces pieces = tiled::read_pieces(map, folder, files);
    const Terrain ground = tiled::settle_ground(pieces);
    tiled::settle_items(pieces);
    const tiled::Bounds bounds = tiled::maze_bounds(pieces, ground);
    const auto locate = [origin = bounds.low](Tile drawn, const std::string& cause) {
        const Tile tile{drawn.x + origin.x, drawn.y + origin.y};
        return MazeError(
            tile, cause + " (Tiled calls this tile " + std::to_string(tile.x) + ", " + std::to_string(tile.y) + ")");
    };
    return {tiled::Sketcher(pieces, bounds, ground, std::move(name)).draw(), locate};
}

}  // namespace gobblenet::inline maze
