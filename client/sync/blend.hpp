// Positions between ticks.
#pragma once

#include "client/sync/frame.hpp"

namespace gobblenet::sync {

using Positions = std::array<Point, max_seats>;

inline Point to_point(Pixel pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

Pixel pixel_under(Point point);

// Brings a point that has gone through a tunnel back into the maze.
Point wrap_point(const Maze& maze, Point point);

// Whether the actor got from one to the other by moving, rather than by being placed or coming into view.
inline bool moved_between(const Actor& from, const Actor& to) {
    return from.spawns == to.spawns && from.role == to.role && from.unknown == to.unknown;
}

// Where the actors of `shown` are, this fraction of the way to `other`. The way may lead through a tunnel.
Positions blend_positions(const Maze& maze, const State& shown, const State& other, double fraction);

}  // namespace gobblenet::sync
