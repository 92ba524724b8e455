#include "client/view/playfield/camera.hpp"

#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/board.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::view {
namespace {

constexpr float close_up_pixels = 19 * tile_size;
constexpr float shortest_shot = 2.5F;  // In seconds.

struct Chase {
    float gap = 1e6F;
    Vec towards_ghost;
};

Chase chase_of(const sync::Frame& frame, Seat runner) {
    Chase closest;
    if (runner == no_seat || !is_running(frame.state.actors[runner])) return closest;
    closest.gap = 1e5F;
    for (const Actor& ghost : frame.state.actors) {
        if (ghost.role != Role::ghost || ghost.status != Status::roaming) continue;
        const Pixel offset = frame.maze->offset(frame.state.actors[runner].position, ghost.position);
        const Vec towards = Vec::of(offset.x, offset.y);
        if (towards.length() < closest.gap) closest = {towards.length(), towards};
    }
    return closest;
}

float close_up_scale(const Maze& maze, const Rect& room) {
    return std::max(fitting_scale(maze, room.size()), std::min(room.width, room.height) / close_up_pixels);
}

}  // namespace

Rect glowing_bounds(const Maze& maze) {
    return bounds_of(maze).inset(-5);
}

float fitting_scale(const Maze& maze, Vec room) {
    const Rect whole = glowing_bounds(maze);
    return std::min(room.x / whole.width, room.y / whole.height);
}

Framing frame_on(const Maze& maze, const Rect& room, Vec centre, float scale) {
    const Rect whole = glowing_bounds(maze);
    const Vec play = (whole.size() - room.size() * (1 / scale)) * 0.5F;
    const Vec wish = centre - whole.centre();
    const auto held = [](float offset, float limit) { return limit > 0 ? std::clamp(offset, -limit, limit) : 0; };
    return {room.centre() - (whole.centre() + Vec{held(wish.x, play.x), held(wish.y, play.y)}) * scale, scale};
}

// Holds a shot for a while, and leaves it only for a chase that is clearly closer.
void Camera::direct(const sync::Frame& frame, float elapsed) {
    held_for_ += elapsed;
    const bool lost = subject_ == no_seat || frame.state.actors[subject_].role != Role::runner;
    if (!lost && held_for_ < shortest_shot) return;
    float to_beat = 0.7F * chase_of(frame, subject_).gap;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (const float gap = chase_of(frame, seat).gap; gap < to_beat) {
            to_beat = gap;
            subject_ = seat;
            held_for_ = 0;
        }
    }
}

void Camera::update(const sync::Frame& frame, const ViewOptions& options, float elapsed) {
    const Phase phase = frame.state.phase;
    if (options.camera != CameraMode::director) {
        subject_ = options.camera == CameraMode::follow ? options.followed : no_seat;
    } else if (phase == Phase::playing || phase == Phase::dying) {
        direct(frame, elapsed);
    } else {
        subject_ = no_seat;
    }
    if (subject_ != no_seat && !is_on_stage(frame.state.actors[subject_])) subject_ = no_seat;

    const auto approach = [&](float rate) { return settled_ ? 1 - std::exp(-rate * elapsed) : 1; };
    if (subject_ != no_seat) {
        Vec wish = place_of(frame, subject_);
        const Chase chase = chase_of(frame, subject_);
        if (options.camera == CameraMode::director && chase.gap < close_up_pixels / 2)
            wish = wish + chase.towards_ghost * 0.4F;
        centre_ = closeness_ == 0 ? wish : centre_ + (wish - centre_) * approach(5);
    }
    const float step = settled_ && !options.reduced_motion ? 2 * elapsed : 1;
    closeness_ = std::clamp(closeness_ + (subject_ == no_seat ? -step : step), 0.0F, 1.0F);
    settled_ = true;
}

Framing Camera::framing(const Maze& maze, const Rect& room) const {
    return frame_on(maze, room, centre_,
                    std::lerp(fitting_scale(maze, room.size()), close_up_scale(maze, room), eased(closeness_)));
}

float Camera::sharp_scale(const Maze& maze, const Rect& room) const {
    return closeness_ > 0 ? close_up_scale(maze, room) : fitting_scale(maze, room.size());
}

}  // namespace gobblenet::view
