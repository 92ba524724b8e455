// What each theme's walls and floor are made of.
#pragma once

#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/plane.hpp"
#include "common/game/rules.hpp"

namespace gobblenet::view {

class Canvas;

// A wall's pattern repeats after this many maze pixels.
inline constexpr int pattern_period = 64;

struct ThemeStyle {
    Colour floor;
    Colour upper_rim;  // The rim blends from one to the other down the maze.
    Colour lower_rim;
    Colour wall;
    Colour pattern_ink;
    Colour dot;
    float corner_radius = 0;
    float rim_width = 0;
    float glow = 0;
    float inner_line = 0;           // The strength of a second outline inside thick walls.
    float (*pattern)(Vec place){};  // How much pattern_ink a place has, from 0 to 1.
    // Grows here and there on thick walls, with a radius of 1. Null if nothing does.
    void (*ornament)(Canvas& canvas, float variety, float seconds){};
};

const ThemeStyle& style_of(Theme theme);

}  // namespace gobblenet::view
