#include "common/maze/tiled/inference.hpp"

#include <map>
#include <optional>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

constexpr int most_energizers_by_look = 12;

void relabel(Pieces& pieces, Role from, Role to) {
    for (Piece& piece : pieces.all) {
        if (piece.role == from) piece.role = to;
    }
}

// The rarer of two kinds of dot, if it is much rarer.
std::optional<std::uint32_t> rare_dot_look(const Pieces& pieces) {
    std::map<std::uint32_t, int> looks;
    for (const Piece& piece : pieces.all) {
        if (piece.role == Role::dot) ++looks[piece.look];
    }
    if (looks.size() != 2) return std::nullopt;
    const auto [rare, usual] = std::ranges::minmax_element(looks, {}, [](const auto& entry) { return entry.second; });
    const bool is_rare =
        rare->second >= 2 && rare->second <= most_energizers_by_look && rare->second * 4 <= usual->second;
    return is_rare ? std::optional(rare->first) : std::nullopt;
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

void settle_items(Pieces& pieces, std::vector<std::string>& notes) {
    const auto pellets = count_of(pieces, Role::pellet);
    const bool has_energizers = count_of(pieces, Role::energizer) > 0;
    if (!has_energizers && pellets > 0 && pellets * 2 <= count_of(pieces, Role::dot)) {
        relabel(pieces, Role::pellet, Role::energizer);
        notes.emplace_back("the map has both dots and pellets, so the pellets are its energizers");
        return;
    }
    relabel(pieces, Role::pellet, Role::dot);
    const auto look = has_energizers ? std::nullopt : rare_dot_look(pieces);
    if (!look) return;
    for (Piece& piece : pieces.all) {
        if (piece.role == Role::dot && piece.look == *look) piece.role = Role::energizer;
    }
    notes.emplace_back("a few dots look unlike the rest, so they are the energizers");
}

Terrain settle_ground(Pieces& pieces, std::vector<std::string>& notes) {
    if (pieces.thin_wall_objects * 2 > pieces.wall_objects) {
        throw MazeError("most wall objects hold no tile's centre; walls must be whole tiles, not lines between them");
    }
    if (pieces.thin_wall_objects > 0) {
        notes.push_back("left out " + counted(pieces.thin_wall_objects, "wall object") + " holding no tile's centre");
    }
    if (count_of(pieces, Role::wall) > 0) return Terrain::floor;
    if (floor_draws_corridors(pieces)) return Terrain::wall;
    const std::optional<int> layer = lone_wall_layer(pieces);
    if (!layer) throw MazeError("no label in the map tells its walls from its floor. " + pieces.advice);
    for (Piece& piece : pieces.all) {
        if (piece.layer == *layer && piece.role == Role::none) piece.role = Role::wall;
    }
    notes.push_back("nothing is labelled as wall, so layer '" + pieces.layers[*layer].name + "' is the walls");
    return Terrain::floor;
}

}  // namespace gobblenet::inline maze::tiled
