#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/view/scene.hpp"

namespace gobblenet::view {

// What the camera is asked to show, in maze pixels.
struct Take {
    Seat subject = no_seat;  // Without one it shows the whole maze.
    Rect area{};             // It pulls back only if a close-up cannot hold this.
};

inline constexpr float shortest_shot_seconds = 2.1F;

// How far ahead a director wants to know the events.
inline constexpr Tick director_foresight = 3 * ticks_per_second;

// Chooses the runner to stay with, and keeps in the picture any other who is about to be caught.
class Director {
public:
    // `known` is ViewOptions::coming; without it the director has to guess. `close_up` is how much a close-up shows.
    Take direct(const sync::Frame& frame, std::optional<std::span<const Event>> known, Vec close_up, float elapsed);

private:
    Seat subject_ = no_seat;
    float held_for_ = shortest_shot_seconds;
    Vec last_place_;              // Of the subject, while they ran.
    std::vector<Event> catches_;  // Those that have just been shown.
};

}  // namespace gobblenet::view
