#include "common/bot/runner/route.hpp"

#include <algorithm>

namespace gobblenet::inline bot {

Route::Route(Tile start, std::span<const Direction> ways) : tile_(start), length_(static_cast<int>(ways.size())) {
    std::ranges::copy(ways, ways_.begin());
}

bool Route::follow(const Maze& maze, const Actor& actor) {
    constexpr int longest_skip = 2;
    const Tile here = tile_of(actor.position);
    for (int skipped = 0; next_ < length_ && maze.contains(tile_); ++skipped) {
        if (tile_ == here) return maze.exits(here).has(ways_[next_]);
        if (skipped == longest_skip) break;
        tile_ = maze.neighbour(tile_, ways_[next_++]);
    }
    length_ = next_;
    return false;
}

Direction Route::joystick(const Maze& maze, const Actor& actor) const {
    const Direction way = ways_[next_];
    if (actor.heading != way || next_ + 1 == length_) return way;
    // Like a person, it presses a turn early while a wall still blocks it. That cuts the corner at the first pixel.
    const Direction turn = ways_[next_ + 1];
    return maze.exits(tile_).has(turn) || turn == opposite(way) ? way : turn;
}

}  // namespace gobblenet::inline bot
