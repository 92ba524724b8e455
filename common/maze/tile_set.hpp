#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/maze/geometry.hpp"

namespace gobblenet::inline maze {

inline constexpr int max_maze_side = 64;

// One bit for each tile of the largest maze. Tiles outside it are never members.
struct TileSet {
    std::array<std::uint64_t, max_maze_side> rows{};

    static constexpr bool can_hold(Tile tile) {
        return tile.x >= 0 && tile.x < max_maze_side && tile.y >= 0 && tile.y < max_maze_side;
    }

    constexpr bool has(Tile tile) const { return can_hold(tile) && (rows[tile.y] >> tile.x & 1) != 0; }

    constexpr void insert(Tile tile) {
        if (can_hold(tile)) rows[tile.y] |= std::uint64_t{1} << tile.x;
    }

    constexpr void erase(Tile tile) {
        if (can_hold(tile)) rows[tile.y] &= ~(std::uint64_t{1} << tile.x);
    }

    constexpr int count() const {
        int total = 0;
        for (const std::uint64_t row : rows) total += std::popcount(row);
        return total;
    }

    // Visits the members in reading order.
    template <typename Visitor>
    constexpr void for_each(Visitor visit) const {
        for (int y = 0; y < max_maze_side; ++y) {
            for (std::uint64_t row = rows[y]; row != 0; row &= row - 1) visit(Tile{std::countr_zero(row), y});
        }
    }

    friend constexpr TileSet operator&(TileSet a, const TileSet& b) {
        for (int y = 0; y < max_maze_side; ++y) a.rows[y] &= b.rows[y];
        return a;
    }

    friend constexpr TileSet operator|(TileSet a, const TileSet& b) {
        for (int y = 0; y < max_maze_side; ++y) a.rows[y] |= b.rows[y];
        return a;
    }

    friend constexpr TileSet operator^(TileSet a, const TileSet& b) {
        for (int y = 0; y < max_maze_side; ++y) a.rows[y] ^= b.rows[y];
        return a;
    }

    bool operator==(const TileSet&) const = default;
};

}  // namespace gobblenet::inline maze
