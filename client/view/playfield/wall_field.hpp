// The walls of any maze as smooth shapes, held as the distance from each point to the nearest wall's outline.
#pragma once

#include <vector>

#include "client/view/canvas/plane.hpp"
#include "common/maze/maze.hpp"

namespace gobblenet::view {

// Wall, or floor that nobody can reach. Takes any tile; outside the maze nothing is solid.
bool is_solid(const Maze& maze, Tile tile);

class WallField {
public:
    static constexpr int margin = 8;  // It covers this many maze pixels beyond each side.
    static constexpr int samples_per_pixel = 2;
    static constexpr float reach = 7;  // Distances are cut off here.

    WallField(const Maze& maze, float corner_radius);

    int columns() const { return columns_; }
    int rows() const { return rows_; }

    // In maze pixels, negative inside a wall. Sample 0, 0 is at the top left corner of the margin.
    const float* row(int y) const { return &distances_[static_cast<std::size_t>(y) * columns_]; }

private:
    void add_outline(const std::vector<Vec>& corners, float corner_radius);
    template <typename Distance>
    void add_piece(Vec from, Vec to, Distance distance);

    int columns_;
    int rows_;
    std::vector<float> distances_;
};

}  // namespace gobblenet::view
