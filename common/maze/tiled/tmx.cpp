#include "common/maze/tiled/tmx.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/maze/tiled/inference.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace tiled {
namespace {

constexpr std::size_t most_marks_of_a_kind = 32;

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

    Sketch draw(std::vector<std::string> notes) && {
        using enum Role;
        sketch_.notes = std::move(notes);
        // Each of these is drawn over those before it.
        for (const Role role : {floor, dot, energizer, slows_ghosts, slows_everyone, one_way, house, wall, door}) {
            for_each(role, [&](Tile tile, const Piece& piece) { paint(tile, piece); });
        }
        note_buried_items();
        if (count_of(pieces_, dot) == 0) fill_with_dots();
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
                    throw MazeError(tile,
                                    "this one-way tile has no direction; add up, down, left or right to its label");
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
        if (buried.count() > 0) sketch_.notes.push_back("left out " + counted(buried.count(), "dot") + " inside walls");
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
            throw MazeError("no label in the map tells where its dots are. " + pieces_.advice);
        }
        region.for_each([&](Tile tile) {
            Cell& cell = sketch_.at(tile);
            if (cell == Cell{.terrain = Terrain::floor}) cell.item = Item::dot;
        });
        sketch_.notes.emplace_back("nothing is labelled as a dot, so the largest open region is filled with them");
    }

    void mark(Role role, std::vector<Tile>& marks, const std::string& noun) const {
        for_each(role, [&](Tile tile, const Piece&) {
            if (std::ranges::count(marks, tile) == 0) marks.push_back(tile);
            if (marks.size() > most_marks_of_a_kind) {
                throw MazeError(tile,
                                "this is one of too many tiles that are labelled as " + noun + "; rename the label");
            }
        });
        std::ranges::sort(marks, {}, [](Tile tile) { return std::pair(tile.y, tile.x); });
    }

    void note_unused_layers() {
        std::vector<int> unlabelled(pieces_.layers.size());
        for_each(Role::none, [&](Tile, const Piece& piece) { ++unlabelled[piece.layer]; });
        for (std::size_t index = 0; index < unlabelled.size(); ++index) {
            const Layer& layer = pieces_.layers[index];
            if (unlabelled[index] == 0) continue;
            sketch_.notes.push_back(
                "left out " + counted(unlabelled[index], layer.has_tiles ? "unlabelled tile" : "unlabelled object") +
                " of layer '" + layer.name + "'");
        }
        if (pieces_.objects_off_map > 0) {
            sketch_.notes.push_back("left out " + counted(pieces_.objects_off_map, "object") + " outside the map");
        }
    }

    const Pieces& pieces_;
    Tile origin_;
    Sketch sketch_;
};

}  // namespace
}  // namespace tiled

LoadedMaze load_tmx_maze(std::string_view xml, std::string name, const std::filesystem::path& folder,
                         const FileSource& files) {
    tiled::Pieces pieces = tiled::read_pieces(xml, folder, files);
    std::vector<std::string> notes;
    const Terrain ground = tiled::settle_ground(pieces, notes);
    tiled::settle_items(pieces, notes);
    const tiled::Bounds bounds = tiled::maze_bounds(pieces, ground);
    try {
        return complete_maze(tiled::Sketcher(pieces, bounds, ground, std::move(name)).draw(std::move(notes)));
    } catch (const MazeError& error) {
        if (!error.tile()) throw;
        const Tile tile{error.tile()->x + bounds.low.x, error.tile()->y + bounds.low.y};
        throw MazeError(tile, error.cause() + " (Tiled calls this tile " + std::to_string(tile.x) + ", " +
                                  std::to_string(tile.y) + ")");
    }
}

}  // namespace gobblenet::inline maze
