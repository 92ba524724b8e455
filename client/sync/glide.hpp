#pragma once

#include "client/sync/frame.hpp"

namespace gobblenet::sync {

// Hides the jump when the server corrects a prediction: the sprite catches up along the corridors.
class Glide {
public:
    // Where to draw an actor that is now at `target`, `elapsed` ticks after the last call.
    Point follow(const Maze& maze, Point target, bool was_corrected, double elapsed);

    Point jump_to(Point target);

private:
    Point shown_;
    float lag_ = 0;  // Along the corridors, in pixels.
};

}  // namespace gobblenet::sync
