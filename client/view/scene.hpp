// What every part of the match view draws from, and who is who in it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/view/art/characters.hpp"
#include "client/view/figures.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::view {

inline constexpr float actor_radius = 6;

struct Scene {
    const sync::Frame& frame;
    const ViewOptions& options;
    double tick;                         // The frame's, except that it runs on when the match is over.
    std::span<const Event> recent;       // Oldest first. Their ticks are when they were first shown.
    float ambient_seconds;               // For what moves only as decoration; still under reduced motion.
    float label_size;                    // The height in maze pixels of text that is just comfortable to read.
    Rect window;                         // What the camera shows, in maze pixels.
    std::optional<Tick> best_fell_at{};  // When the player passed Goal::best_score.

    const State& state() const { return frame.state; }
    const Maze& maze() const { return *frame.maze; }
    const Actor& actor(Seat seat) const { return frame.state.actors[seat]; }
    float seconds_since(Tick then) const { return static_cast<float>(tick - then) / ticks_per_second; }
    float phase_seconds() const { return seconds_since(frame.state.phase_since); }
};

// Where an actor is drawn, in maze pixels.
Vec place_of(const sync::Frame& frame, Seat seat);

// Whether the actor is in the maze and this view knows where.
bool is_on_stage(const Actor& actor);

// Whether `other` caught or ate the runner in `seat`.
inline bool is_catch(const Event& event) {
    const bool caught = event.kind == EventKind::runner_caught || event.kind == EventKind::runner_eaten;
    return caught && event.seat != no_seat && event.other != no_seat;
}

// The score that wins the match; 0 if none does.
inline int target_score(const Rules& rules) {
    return rules.roles_swap && !rules.rounds ? rules.settings.target_score : 0;
}

// Whether only what the ghosts see may be drawn.
inline bool is_dark(const sync::Frame& frame) {
    return frame.limited_sight && frame.state.phase != Phase::over;
}

// 0 for a place at or beyond the limit of the ghosts' sight, rising to 1 a little inside it.
float visibility_of(const sync::Frame& frame, Vec place);

Colour colour_of(const sync::Frame& frame, Seat seat);
std::string_view name_of(const sync::Frame& frame, Seat seat);
Look look_of(const Scene& scene, Seat seat);

SeatSet players_of(const State& state);

// During a match of rounds it is the round's score, which decides a round that nobody outlasts.
int score_that_counts(const sync::Frame& frame, const Actor& actor);

// The players, leader first.
std::vector<Seat> standings_of(const sync::Frame& frame);

// Whether the player leads a contest alone, as far as this view knows.
bool wears_crown(const sync::Frame& frame, Seat seat);

// Whether the match has so many players that the runners must be made to stand out.
bool is_crowded(const sync::Frame& frame);

// Calls `draw` with the place, and again with its copy beyond each tunnel that is within `reach` of the maze.
template <typename Draw>
void at_each_copy(const Maze& maze, Vec place, float reach, Draw draw) {
    const Vec size = Vec::of(maze.width(), maze.height()) * tile_size;
    const Rect within = Rect{0, 0, size.x, size.y}.inset(-reach);
    const int across = maze.wraps_horizontally() ? 1 : 0;
    const int down = maze.wraps_vertically() ? 1 : 0;
    for (int y = -down; y <= down; ++y) {
        for (int x = -across; x <= across; ++x) {
            const Vec copy = place + Vec::of(x * maze.span(), y * maze.height()) * tile_size;
            if (within.contains(copy)) draw(copy);
        }
    }
}

}  // namespace gobblenet::view
