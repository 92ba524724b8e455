// The outline of a Tiled object, in the map's pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace gobblenet::inline maze::tiled {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    Point low;
    Point high;
};

struct Shape {
    enum class Kind : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, text };

    Point centre() const;
    Box bounds() const;

    // A line holds the points within `reach` of it.
    bool holds(Point point, double reach) const;

    Kind kind = Kind::rectangle;
    Point anchor;
    double degrees = 0;  // Clockwise, about the anchor.
    // These are measured from the anchor, before the shape is turned.
    Point corner;
    Point size;
    std::shared_ptr<const std::vector<Point>> points;  // Of a polygon or a line; objects share their template's.
};

}  // namespace gobblenet::inline maze::tiled
