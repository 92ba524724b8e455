#include "client/view/playfield/camera.hpp"

#include "client/view/playfield/board.hpp"

namespace gobblenet::view {
namespace {

constexpr float close_up_pixels = 19 * tile_size;

// In CSS pixels. A player's camera follows them where a tile would be smaller than the first, and makes it the second.
constexpr float smallest_readable_tile = 10;
constexpr float comfortable_tile = 15;

}  // namespace

Rect glowing_bounds(const Maze& maze) {
    return bounds_of(maze).inset(-5);
}

float fitting_scale(const Maze& maze, Vec room) {
    const Rect whole = glowing_bounds(maze);
    return std::min(room.x / whole.width, room.y / whole.height);
}

float close_up_scale(const Maze& maze, Vec room) {
    return std::max(fitting_scale(maze, room), std::min(room.x, room.y) / close_up_pixels);
}

Framing frame_on(const Maze& maze, const Rect& room, Vec centre, float scale) {
    const Rect whole = glowing_bounds(maze);
    const Vec play = (whole.size() - room.size() * (1 / scale)) * 0.5F;
    const Vec wish = centre - whole.centre();
    const auto held = [](float offset, float limit) { return limit > 0 ? std::clamp(offset, -limit, limit) : 0; };
    return {room.centre() - (whole.centre() + Vec{held(wish.x, play.x), held(wish.y, play.y)}) * scale, scale};
}

Take Camera::choose(const sync::Frame& frame, const ViewOptions& options, const Viewfinder& viewfinder, float elapsed) {
    const Phase phase = frame.state.phase;
    if (options.camera == CameraMode::director) {
        const bool in_play = phase == Phase::playing || phase == Phase::dying;
        // In the ghosts' view it would close in on darkness, and ghosts who look up at a TV need all of the maze.
        if (in_play && !frame.limited_sight)
            return director_.direct(frame, options.coming, viewfinder.size * (1 / near_scale_), elapsed);
        director_ = {};
        return {};
    }
    Seat seat = options.camera == CameraMode::follow ? options.followed : no_seat;
    const bool is_unreadable = far_scale_ * tile_size < smallest_readable_tile * viewfinder.css_pixel;
    if (seat == no_seat && options.hud && is_unreadable && frame.own_seats.count() == 1 && phase != Phase::over) {
        seat = *frame.own_seats.begin();
        near_scale_ = comfortable_tile * viewfinder.css_pixel / tile_size;
    }
    if (seat == no_seat || !is_on_stage(frame.state.actors[seat])) return {};
    return {seat, Rect::around(place_of(frame, seat), {1, 1})};
}

void Camera::update(const sync::Frame& frame, const ViewOptions& options, const Viewfinder& viewfinder, float elapsed) {
    far_scale_ = fitting_scale(*frame.maze, viewfinder.size);
    if (closeness_ == 0 || frame.own_seats.empty()) near_scale_ = close_up_scale(*frame.maze, viewfinder.size);
    const Take take = choose(frame, options, viewfinder, elapsed);
    subject_ = take.subject;

    const auto approach = [&](float rate) { return settled_ ? 1 - std::exp(-rate * elapsed) : 1; };
    float wanted = 0;
    if (subject_ != no_seat) {
        const float holding = std::min(viewfinder.size.x / take.area.width, viewfinder.size.y / take.area.height);
        wanted =
            near_scale_ > far_scale_ ? std::clamp((holding - far_scale_) / (near_scale_ - far_scale_), 0.0F, 1.0F) : 0;
        // A player who comes out of a tunnel, or starts afresh, cannot wait for the camera.
        const bool is_own = frame.own_seats.has(subject_);
        const Vec way = take.area.centre() - centre_;
        const bool jumps = closeness_ == 0 || (is_own && way.length() > 8 * tile_size);
        centre_ = centre_ + way * (jumps ? 1 : approach(is_own ? 12 : 5));
    }
    // It pulls back faster than it closes in, so as to miss nothing.
    const bool zooms_at_once = options.reduced_motion && (options.camera != CameraMode::director || wanted == 0);
    closeness_ += (wanted - closeness_) * (zooms_at_once ? 1 : approach(wanted < closeness_ ? 6 : 3));
    if (std::abs(wanted - closeness_) < 0.002F) closeness_ = wanted;
    settled_ = true;
}

}  // namespace gobblenet::view
