#pragma once

#include "client/view/canvas/plane.hpp"
#include "common/game/rules.hpp"

namespace gobblenet::view {

class Canvas;

// Fills the area with a theme's landscape. Hold `seconds` to keep it still.
void draw_scenery(Canvas& canvas, Theme theme, const Rect& area, float seconds);

}  // namespace gobblenet::view
