#pragma once

#include "client/view/playfield/director.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::view {

// Where the maze is on the canvas.
struct Framing {
    Vec origin;
    float scale = 1;  // Canvas units to a maze pixel.

    Rect to_canvas(const Rect& part) const {
        return Rect{part.x * scale, part.y * scale, part.width * scale, part.height * scale}.shifted(origin);
    }
    Rect to_maze(const Rect& area) const { return Framing{origin * (-1 / scale), 1 / scale}.to_canvas(area); }
};

// The maze with the glow of its outer wall, and the scale at which that just fits.
Rect glowing_bounds(const Maze& maze);
float fitting_scale(const Maze& maze, Vec room);
float close_up_scale(const Maze& maze, Vec room);

// Looks at `centre`, but no further beyond the maze than it must.
Framing frame_on(const Maze& maze, const Rect& room, Vec centre, float scale);

// In canvas units.
struct Viewfinder {
    Vec size;
    float css_pixel = 1;
};

// Glides to what is to be looked at.
class Camera {
public:
    void update(const sync::Frame& frame, const ViewOptions& options, const Viewfinder& viewfinder, float elapsed);
    void cut() { *this = {}; }  // The next update jumps.

    Seat subject() const { return subject_; }  // `no_seat` while it shows the whole maze.
    Framing framing(const Maze& maze, const Rect& room) const { return frame_on(maze, room, centre_, scale()); }
    float sharp_scale() const { return closeness_ > 0 ? near_scale_ : far_scale_; }  // For painting the walls.

private:
    float scale() const { return std::lerp(far_scale_, near_scale_, closeness_); }
    Take choose(const sync::Frame& frame, const ViewOptions& options, const Viewfinder& viewfinder, float elapsed);

    Director director_;
    Seat subject_ = no_seat;
    Vec centre_;
    float far_scale_ = 1;
    float near_scale_ = 1;
    float closeness_ = 0;  // 0 shows the whole maze, and 1 a close-up.
    bool settled_ = false;
};

}  // namespace gobblenet::view
