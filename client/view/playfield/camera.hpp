#pragma once

#include "client/view/scene.hpp"

namespace gobblenet::view {

// Where the maze is on the canvas.
struct Framing {
    Vec origin;
    float scale = 1;  // Canvas units to a maze pixel.
};

// The maze with the glow of its outer wall, and the scale at which that just fits.
Rect glowing_bounds(const Maze& maze);
float fitting_scale(const Maze& maze, Vec room);

// Looks at `centre`, but no further beyond the maze than it must.
Framing frame_on(const Maze& maze, const Rect& room, Vec centre, float scale);

// Chooses what to look at, and glides there.
class Camera {
public:
    void update(const sync::Frame& frame, const ViewOptions& options, float elapsed);
    void cut() { settled_ = false; }  // The next update jumps.

    Seat subject() const { return subject_; }  // `no_seat` while it shows the whole maze.
    Framing framing(const Maze& maze, const Rect& room) const;
    float sharp_scale(const Maze& maze, const Rect& room) const;  // The scale that the walls should be painted for.

private:
    void direct(const sync::Frame& frame, float elapsed);

    Seat subject_ = no_seat;
    float held_for_ = 0;
    Vec centre_;
    float closeness_ = 0;  // 0 shows the whole maze, and 1 a close-up.
    bool settled_ = false;
};

}  // namespace gobblenet::view
