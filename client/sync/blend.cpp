#include "client/sync/blend.hpp"

#include <cmath>

namespace gobblenet {

Point wrap_point(const Maze& maze, Point point) {
    const Pixel whole{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    const Pixel wrapped = maze.wrap(whole);
    return {point.x + static_cast<float>(wrapped.x - whole.x), point.y + static_cast<float>(wrapped.y - whole.y)};
}

Positions blend_positions(const Maze& maze, const State& shown, const State& other, double fraction) {
    const auto part = static_cast<float>(fraction);
    Positions positions;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& from = shown.actors[seat];
        const Actor& to = other.actors[seat];
        const bool slides = moved_between(from, to) && shown.maze_number == other.maze_number;
        const Point start = to_point(from.position);
        const Point way = slides ? to_point(maze.offset(from.position, to.position)) : Point{};
        positions[seat] = wrap_point(maze, {start.x + way.x * part, start.y + way.y * part});
    }
    return positions;
}

}  // namespace gobblenet
