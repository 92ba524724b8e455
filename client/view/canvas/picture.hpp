#pragma once

#include <cstddef>
#include <vector>

#include "client/view/canvas/colour.hpp"

namespace gobblenet::view {

// Pixels painted by our own code, row by row, with their colours already multiplied by their alpha.
struct Picture {
    Picture(int columns, int rows)
        : width(columns), height(rows), used_rows(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

    Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    int width;
    int height;
    // A picture may be added to from the top down after it was first drawn. These tell the renderer what to send again.
    int revision = 0;
    int finished_rows = 0;
    int used_rows;
    std::vector<Colour> pixels;
};

}  // namespace gobblenet::view
