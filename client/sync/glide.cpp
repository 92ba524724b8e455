#include "client/sync/glide.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/sync/blend.hpp"
#include "common/maze/path.hpp"

namespace gobblenet::sync {
namespace {

constexpr int longest_glide_tiles = 8;
constexpr double fade_ticks = 4;
constexpr float invisible_lag = 0.1F;

float length_between(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

// The same place as `point`, in the coordinates that are nearest `origin` through any tunnel.
Point unwrapped(const Maze& maze, Point origin, Point point) {
    const Pixel from = pixel_under(origin);
    const Pixel to = pixel_under(point);
    const Pixel offset = maze.offset(maze.wrap(from), to);
    return {point.x + static_cast<float>(from.x + offset.x - to.x),
            point.y + static_cast<float>(from.y + offset.y - to.y)};
}

// From one point to the other by way of tile centres and the house's door. Empty if it is too far to be worth showing.
std::vector<Point> corridor_route(const Maze& maze, Point from, Point to) {
    const auto is_indoors = [&](Point point) { return !is_floor(maze.cell(tile_of(pixel_under(point))).terrain); };
    if (is_indoors(from) && is_indoors(to)) return {from, to};
    std::vector<Point> route{from};
    const auto pass = [&](Point point) { route.push_back(unwrapped(maze, route.back(), point)); };
    if (is_indoors(from)) pass(to_point(maze.home()));
    const Tile goal = tile_of(is_indoors(to) ? maze.home() : pixel_under(to));
    for (Tile tile = tile_of(is_indoors(from) ? maze.home() : pixel_under(from)); tile != goal;) {
        const std::optional<Path> path = find_path(maze, tile, goal, maze.exits(tile));
        if (!path || path->length > longest_glide_tiles) return {};
        tile = maze.neighbour(tile, path->first_step);
        if (tile != goal) pass(to_point(centre_of(tile)));
    }
    if (is_indoors(to)) pass(to_point(maze.home()));
    pass(to);
    return route;
}

float route_length(const std::vector<Point>& route) {
    float length = 0;
    for (std::size_t index = 1; index < route.size(); ++index) length += length_between(route[index - 1], route[index]);
    return length;
}

Point point_along(const std::vector<Point>& route, float distance) {
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Point from = route[index - 1];
        const Point to = route[index];
        const float length = length_between(from, to);
        if (distance < length)
            return {std::lerp(from.x, to.x, distance / length), std::lerp(from.y, to.y, distance / length)};
        distance -= length;
    }
    return route.back();
}

}  // namespace

Point Glide::follow(const Maze& maze, Point target, bool was_corrected, double elapsed) {
    if (!was_corrected && lag_ < invisible_lag) return jump_to(target);
    const std::vector<Point> route = corridor_route(maze, shown_, target);
    if (route.empty()) return jump_to(target);
    const float length = route_length(route);
    // About a pixel a tick of the way is the actor's ordinary movement, not error.
    if (was_corrected) lag_ = std::max(0.0F, length - static_cast<float>(elapsed));
    lag_ = std::min(length, lag_ * static_cast<float>(std::exp(-elapsed / fade_ticks)));
    shown_ = wrap_point(maze, point_along(route, length - lag_));
    return shown_;
}

Point Glide::jump_to(Point target) {
    lag_ = 0;
    shown_ = target;
    return shown_;
}

}  // namespace gobblenet::sync
