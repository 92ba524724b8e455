#include "common/maze/tiled/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gobblenet::inline maze::tiled {
namespace {

Point turned(Point point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    // Rounding makes quarter turns exact, so that an edge through a tile's centre falls on one side everywhere.
    const auto tidy = [](double value) { return std::round(value * 1e9) / 1e9; };
    const double cosine = tidy(std::cos(angle));
    const double sine = tidy(std::sin(angle));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Point on_map(const Shape& shape, Point local) {
    const Point offset = turned(local, shape.degrees);
    return {shape.anchor.x + offset.x, shape.anchor.y + offset.y};
}

void stretch(Box& box, Point point) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
}

Box local_bounds(const Shape& shape) {
    if (!shape.points) return {shape.corner, {shape.corner.x + shape.size.x, shape.corner.y + shape.size.y}};
    Box box{shape.points->front(), shape.points->front()};
    for (const Point point : *shape.points) stretch(box, point);
    return box;
}

double distance_to_segment(Point point, Point from, Point to) {
    const Point along{to.x - from.x, to.y - from.y};
    const double length_squared = along.x * along.x + along.y * along.y;
    const double dot = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    const double share = length_squared > 0 ? std::clamp(dot / length_squared, 0.0, 1.0) : 0;
    return std::hypot(point.x - from.x - share * along.x, point.y - from.y - share * along.y);
}

bool polygon_holds(const std::vector<Point>& corners, Point point) {
    bool inside = false;
    Point from = corners.back();
    for (const Point to : corners) {
        const bool spans = (from.y > point.y) != (to.y > point.y);
        if (spans && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) inside = !inside;
        from = to;
    }
    return inside;
}

// A line that ends where it began is an outline, as physics engines have them.
bool polyline_holds(const std::vector<Point>& corners, Point point, double reach) {
    for (std::size_t at = 1; at < corners.size(); ++at) {
        if (distance_to_segment(point, corners[at - 1], corners[at]) <= reach) return true;
    }
    const bool is_closed = distance_to_segment(corners.back(), corners.front(), corners.front()) <= reach;
    return is_closed && polygon_holds(corners, point);
}

}  // namespace

Point Shape::centre() const {
    const Box box = local_bounds(*this);
    return on_map(*this, {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2});
}

Box Shape::bounds() const {
    const Box local = local_bounds(*this);
    Box box{on_map(*this, local.low), on_map(*this, local.low)};
    for (const Point point : {local.high, Point{local.low.x, local.high.y}, Point{local.high.x, local.low.y}}) {
        stretch(box, on_map(*this, point));
    }
    return box;
}

bool Shape::holds(Point point, double reach) const {
    const Point local = turned({point.x - anchor.x, point.y - anchor.y}, -degrees);
    if (points) return kind == Kind::polygon ? polygon_holds(*points, local) : polyline_holds(*points, local, reach);
    const Point inside{local.x - corner.x, local.y - corner.y};
    if (inside.x < 0 || inside.x >= size.x || inside.y < 0 || inside.y >= size.y) return false;
    if (kind == Kind::ellipse) return std::hypot(2 * inside.x / size.x - 1, 2 * inside.y / size.y - 1) <= 1;
    const double radius = std::min(size.x, size.y) / 2;
    return kind != Kind::capsule ||
           distance_to_segment(inside, {radius, radius}, {size.x - radius, size.y - radius}) <= radius;
}

}  // namespace gobblenet::inline maze::tiled
