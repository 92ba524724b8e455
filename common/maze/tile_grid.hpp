#pragma once

#include "common/maze/geometry.hpp"

namespace gobblenet::inline maze {

// The tiles of a maze and of the hidden tunnel columns beyond its sides: how they are numbered, and how they wrap.
class TileGrid {
public:
    TileGrid(int width, int height, int hidden_columns) : width_(width), height_(height), hidden_(hidden_columns) {}

    int width() const { return width_; }
    int height() const { return height_; }

    // How many columns there are before the maze repeats, hidden ones included.
    int span() const { return width_ + 2 * hidden_; }

    // Look-ups take only tiles that the grid contains.
    bool contains(Tile tile) const {
        return tile.x >= -hidden_ && tile.x < width_ + hidden_ && tile.y >= 0 && tile.y < height_;
    }

    // Numbers the tiles from 0 to tile_count() - 1, for tables.
    int index_of(Tile tile) const { return tile.y * span() + tile.x + hidden_; }
    Tile tile_at(int index) const { return {index % span() - hidden_, index / span()}; }
    int tile_count() const { return span() * height_; }

    // These take anything less than one maze outside it.
    Tile wrap(Tile tile) const { return {wrap_into(tile.x, -hidden_, span()), wrap_into(tile.y, 0, height_)}; }
    Pixel wrap(Pixel pixel) const {
        return {wrap_into(pixel.x, -hidden_ * tile_size, span() * tile_size),
                wrap_into(pixel.y, 0, height_ * tile_size)};
    }
    Tile neighbour(Tile tile, Direction direction) const { return wrap(moved(tile, direction)); }

private:
    static int wrap_into(int value, int first, int count) {
        if (value < first) return value + count;
        return value >= first + count ? value - count : value;
    }

    int width_;
    int height_;
    int hidden_;
};

}  // namespace gobblenet::inline maze
