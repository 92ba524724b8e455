// Directions, tiles and pixels. The origin is the maze's top left corner; x grows right and y grows down.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gobblenet::inline maze {

enum class Direction : std::uint8_t { none, up, left, down, right };

// In the order that breaks ties between equally good ways.
inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down, Direction::right};

constexpr bool is_horizontal(Direction direction) {
    return direction == Direction::left || direction == Direction::right;
}

constexpr int step_x(Direction direction) {
    constexpr std::array steps{0, 0, -1, 0, 1};
    return steps[static_cast<int>(direction)];
}

constexpr int step_y(Direction direction) {
    constexpr std::array steps{0, -1, 0, 1, 0};
    return steps[static_cast<int>(direction)];
}

constexpr Direction opposite(Direction direction) {
    constexpr std::array opposites{Direction::none, Direction::down, Direction::right, Direction::up, Direction::left};
    return opposites[static_cast<int>(direction)];
}

constexpr Direction clockwise(Direction direction) {
    constexpr std::array turned{Direction::none, Direction::right, Direction::up, Direction::left, Direction::down};
    return turned[static_cast<int>(direction)];
}

// A set of directions. It never holds `none`.
class Ways {
public:
    constexpr bool has(Direction direction) const { return (bits_ & bit(direction)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int count() const { return (bits_ & 1) + (bits_ >> 1 & 1) + (bits_ >> 2 & 1) + (bits_ >> 3); }
    constexpr Ways with(Direction direction) const { return from_bits(bits_ | bit(direction)); }
    constexpr Ways without(Direction direction) const { return from_bits(bits_ & ~bit(direction)); }
    bool operator==(const Ways&) const = default;

    // Yields them in the order of all_directions.
    struct Iterator {
        unsigned rest = 0;
        constexpr Direction operator*() const { return static_cast<Direction>(std::countr_zero(rest) + 1); }
        constexpr void operator++() { rest &= rest - 1; }
        bool operator==(const Iterator&) const = default;
    };
    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {}; }

private:
    static constexpr int bit(Direction direction) { return 1 << static_cast<int>(direction) >> 1; }
    static constexpr Ways from_bits(int bits) {
        Ways ways;
        ways.bits_ = static_cast<std::uint8_t>(bits);
        return ways;
    }

    std::uint8_t bits_ = 0;
};

inline constexpr int tile_size = 8;

struct Tile {
    int x = 0;
    int y = 0;
    bool operator==(const Tile&) const = default;
};

struct Pixel {
    int x = 0;
    int y = 0;
    bool operator==(const Pixel&) const = default;
};

// Rounds down, also left of the maze.
constexpr Tile tile_of(Pixel pixel) {
    return {pixel.x >> 3, pixel.y >> 3};
}

constexpr Pixel centre_of(Tile tile) {
    return {tile.x * tile_size + 3, tile.y * tile_size + 4};
}

// These do not wrap; Maze has the forms that do.
constexpr Tile moved(Tile tile, Direction direction, int distance = 1) {
    return {tile.x + step_x(direction) * distance, tile.y + step_y(direction) * distance};
}

constexpr Pixel moved(Pixel pixel, Direction direction, int distance = 1) {
    return {pixel.x + step_x(direction) * distance, pixel.y + step_y(direction) * distance};
}

constexpr int squared_distance(Tile a, Tile b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace gobblenet::inline maze
