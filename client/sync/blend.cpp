#include "client/sync/blend.hpp"

#include <algorithm>
#include <cmath>

namespace gobblenet::sync {

Pixel pixel_under(Point point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Point wrap_point(const Maze& maze, Point point) {
    // A fraction nearer 1 than this could round up to a pixel beyond the far edge.
    const auto fraction = [](float value) { return std::min(value - std::floor(value), 0.999F); };
    const Point whole = to_point(maze.wrap(pixel_under(point)));
    return {whole.x + fraction(point.x), whole.y + fraction(point.y)};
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

}  // namespace gobblenet::sync
