#include "common/maze/tiled/inference.hpp"

#include <map>
#include <optional>
#include <set>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

constexpr int most_energizers_by_look = 12;

void relabel(Pieces& pieces, Role from, Role to) {
    for (Piece& piece : pieces.all) {
        if (piece.role == from) piece.role = to;
    }
}

bool is_food(const Piece& piece) {
    return piece.role == Role::dot || piece.role == Role::pellet || piece.role == Role::energizer;
}

// Where the tileset labels two kinds of food, a third tile in the food's layer is a filler, such as a blank.
void drop_fillers(Pieces& pieces) {
    struct Food {
        std::set<std::uint32_t> labelled_looks;
        int lead = 0;  // Of the tiles that are labelled over those that are not.
    };
    std::map<int, Food> layers;
    for (const Piece& piece : pieces.all) {
        if (!is_food(piece)) continue;
        if (piece.has_own_label) layers[piece.layer].labelled_looks.insert(piece.look);
        layers[piece.layer].lead += piece.has_own_label ? 1 : -1;
    }
    for (Piece& piece : pieces.all) {
        if (!is_food(piece) || piece.has_own_label) continue;
        const Food& food = layers[piece.layer];
        if (food.labelled_looks.size() >= 2 && food.lead > 0) piece.role = Role::none;
    }
}

// One look of dot that is much rarer than the usual one is the energizers. Other differences are only noted.
void settle_dot_looks(Pieces& pieces, bool has_energizers) {
    std::map<std::uint32_t, std::vector<Tile>> looks;
    bool are_tiles = true;
    for (const Piece& piece : pieces.all) {
        if (piece.role != Role::dot) continue;
        looks[piece.look].push_back(piece.tile);
        are_tiles = are_tiles && pieces.layers[piece.layer].has_tiles;
    }
    // Objects that were drawn freehand come in any number of sizes.
    if (looks.size() < 2 || (looks.size() > 2 && !are_tiles)) return;
    const auto usual = std::ranges::max_element(looks, {}, [](const auto& entry) { return entry.second.size(); });
    const auto is_rare = [&](const auto& entry) {
        const auto count = std::ssize(entry.second);
        return count >= 2 && count <= most_energizers_by_look && count * 4 <= std::ssize(usual->second);
    };
    if (!has_energizers && std::ranges::count_if(looks, is_rare) == 1) {
        const auto rare = std::ranges::find_if(looks, is_rare);
        for (Piece& piece : pieces.all) {
            if (piece.role == Role::dot && piece.look == rare->first) piece.role = Role::energizer;
        }
        pieces.remarks.push_back({"a few dots look unlike the rest, so they are the energizers", rare->second});
        looks.erase(rare);
    }
    looks.erase(usual);
    std::vector<Tile> others;
    for (const auto& [look, tiles] : looks) others.insert(others.end(), tiles.begin(), tiles.end());
    if (others.empty()) return;
    pieces.remarks.push_back(
        {"read " + counted(others.size(), "tile") + " of another look as plain dots; label any that are not", others});
}

struct LayerCensus {
    Bounds bounds;
    std::int64_t tiles = 0;
    std::int64_t unlabelled = 0;
    std::uint32_t look = 0;
    bool is_uniform = true;

    bool is_backdrop() const { return is_uniform && tiles == bounds.area(); }
    bool could_be_walls() const {
        return tiles < bounds.area() && unlabelled * 4 <= bounds.area() * 3 && unlabelled * 8 >= bounds.area();
    }
};

// The one layer of unlabelled tiles, if it is sparse enough to be walls. A plain backdrop does not count.
std::optional<int> lone_wall_layer(const Pieces& pieces) {
    std::map<int, LayerCensus> layers;
    for (const Piece& piece : pieces.all) {
        if (!pieces.layers[piece.layer].has_tiles) continue;
        LayerCensus& census = layers[piece.layer];
        if (census.tiles++ > 0 && census.look != piece.look) census.is_uniform = false;
        census.look = piece.look;
        census.bounds.include(piece.tile);
        if (piece.role == Role::none) ++census.unlabelled;
    }
    std::erase_if(layers, [](const auto& entry) { return entry.second.unlabelled == 0 || entry.second.is_backdrop(); });
    if (layers.size() != 1 || !layers.begin()->second.could_be_walls()) return std::nullopt;
    return layers.begin()->first;
}

// Floor that lies under everything is only a backdrop.
bool floor_draws_corridors(const Pieces& pieces) {
    std::vector<std::pair<int, int>> tiles;
    Bounds bounds;
    for (const Piece& piece : pieces.all) {
        if (piece.role != Role::floor) continue;
        tiles.emplace_back(piece.tile.x, piece.tile.y);
        bounds.include(piece.tile);
    }
    std::ranges::sort(tiles);
    const auto distinct = std::ranges::unique(tiles).begin() - tiles.begin();
    return distinct > 0 && distinct < bounds.area();
}

}  // namespace

std::int64_t count_of(const Pieces& pieces, Role role) {
    return std::ranges::count(pieces.all, role, &Piece::role);
}

void settle_items(Pieces& pieces) {
    drop_fillers(pieces);
    const auto pellets = count_of(pieces, Role::pellet);
    if (count_of(pieces, Role::energizer) == 0 && pellets > 0 && pellets * 2 <= count_of(pieces, Role::dot)) {
        Remark& remark =
            pieces.remarks.emplace_back(Remark{"the map has both dots and pellets, so the pellets are its energizers"});
        for (const Piece& piece : pieces.all) {
            if (piece.role == Role::pellet) remark.tiles.push_back(piece.tile);
        }
        relabel(pieces, Role::pellet, Role::energizer);
    }
    relabel(pieces, Role::pellet, Role::dot);
    settle_dot_looks(pieces, count_of(pieces, Role::energizer) > 0);
}

Terrain settle_ground(Pieces& pieces) {
    if (pieces.thin_wall_objects * 2 > pieces.wall_objects) {
        throw MazeError("most wall objects hold no tile's centre; walls must be whole tiles, not lines between them");
    }
    if (pieces.thin_wall_objects > 0) {
        pieces.remarks.push_back(
            {"left out " + counted(pieces.thin_wall_objects, "wall object") + " holding no tile's centre"});
    }
    if (count_of(pieces, Role::wall) > 0) return Terrain::floor;
    if (floor_draws_corridors(pieces)) {
        pieces.remarks.push_back({"nothing is labelled as wall, so all that is not labelled as floor is wall"});
        return Terrain::wall;
    }
    const std::optional<int> layer = lone_wall_layer(pieces);
    if (!layer) throw MazeError("no label in the map tells its walls from its floor. " + pieces.advice);
    for (Piece& piece : pieces.all) {
        if (piece.layer == *layer && piece.role == Role::none) piece.role = Role::wall;
    }
    pieces.remarks.push_back(
        {"nothing is labelled as wall, so layer '" + pieces.layers[*layer].name + "' is the walls"});
    return Terrain::floor;
}

}  // namespace gobblenet::inline maze::tiled
