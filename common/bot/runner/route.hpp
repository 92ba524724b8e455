#pragma once

#include <array>
#include <span>

#include "common/game/state.hpp"

namespace gobblenet::inline bot {

// A way through the maze, tile by tile. It is followed by position and not by time, so it survives ticks that are
// skipped or repeated.
class Route {
public:
    static constexpr int max_length = 32;

    Route() = default;
    Route(Tile start, std::span<const Direction> ways);

    // Catches up with the actor. False if it has left the route or come to its end.
    bool follow(const Maze& maze, const Actor& actor);

    // Only after `follow` has returned true.
    Direction joystick(const Maze& maze, const Actor& actor) const;

private:
    Tile tile_;
    std::array<Direction, max_length> ways_{};
    int length_ = 0;
    int next_ = 0;  // The way out of `tile_`.
};

}  // namespace gobblenet::inline bot
