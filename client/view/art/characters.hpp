// The cast: the runner, a round glutton on two feet, and the hooded ghosts.
#pragma once

#include <cstdint>
#include <optional>

#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/plane.hpp"
#include "common/game/state.hpp"

namespace gobblenet::view {

class Canvas;

enum class Expression : std::uint8_t {
    normal,
    powered,     // A runner who can eat others.
    dazed,       // A runner who was caught or has bounced.
    frightened,  // A ghost who can be eaten.
    flashing,    // The same, as the fright ends.
    eyes,        // All that is left of an eaten ghost.
};

struct Look {
    Colour colour;
    std::optional<int> shape{};  // A player wears the shape of their RosterEntry::colour.
    Direction heading = Direction::right;
    Expression expression = Expression::normal;
    float seconds = 0;  // Drives the walk, the bite and the flutter; hold it to stand still.
    Personality personality = Personality::chaser;
    bool hollow = false;  // A computer ghost among players: only an outline.
    bool crowned = false;
};

// A figure fills a circle of `radius`; feet and hoods stick out a little.
void draw_runner(Canvas& canvas, Vec centre, float radius, const Look& look);
void draw_ghost(Canvas& canvas, Vec centre, float radius, const Look& look);

void draw_crown(Canvas& canvas, Vec centre, float radius);
void draw_help_sign(Canvas& canvas, Vec centre, float radius);  // One step of a handicap: a small shield.

// A player as menus show them. `colour` is a RosterEntry::colour.
void draw_portrait(Canvas& canvas, Role role, int colour, Vec centre, float radius, float seconds = 0);

// `kind` is below fruit_kind_count.
void draw_fruit(Canvas& canvas, int kind, Vec centre, float radius);
void draw_orange(Canvas& canvas, Vec centre, float radius);
void draw_energizer(Canvas& canvas, Vec centre, float radius, Colour colour, float seconds);
void draw_portal(Canvas& canvas, Vec centre, float radius, float seconds);

}  // namespace gobblenet::view
