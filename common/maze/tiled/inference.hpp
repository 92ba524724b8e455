// Reads between the lines of a map whose labels leave something open. Where that would be a guess, it refuses.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <string>

#include "common/maze/tiled/pieces.hpp"

namespace gobblenet::inline maze::tiled {

struct Bounds {
    Tile low{INT_MAX, INT_MAX};
    Tile high{INT_MIN, INT_MIN};

    void include(Tile tile) {
        low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
        high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    }
    int width() const { return high.x < low.x ? 0 : high.x - low.x + 1; }
    int height() const { return high.y < low.y ? 0 : high.y - low.y + 1; }
    std::int64_t area() const { return std::int64_t{width()} * height(); }
};

template <typename Predicate>
Bounds bounds_of(const Pieces& pieces, Predicate counts) {
    Bounds bounds;
    for (const Piece& piece : pieces.all) {
        if (counts(piece)) bounds.include(piece.tile);
    }
    return bounds;
}

std::int64_t count_of(const Pieces& pieces, Role role);

// Makes every pellet a dot or an energizer, and finds energizers that only look different from dots.
void settle_items(Pieces& pieces);

// What a tile is if no label says: floor in a map that labels its walls, and wall in one that labels its floor. Labels
// the walls of a map that has just one unlabelled tile layer. Throws MazeError if nothing tells floor from wall.
Terrain settle_ground(Pieces& pieces);

}  // namespace gobblenet::inline maze::tiled
