// Small symbols that the font does not have.
#pragma once

#include <cstdint>

#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet {

class Canvas;

// The first four are in the order of all_directions.
enum class Icon : std::uint8_t { up, left, down, right, pause, stop, check, crown, lock, star, muted, keyboard, eye };

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float radius, Colour colour);

// Three bars, lit and coloured by how good the round trip is.
void draw_signal(Canvas& canvas, int ping_ms, Vec centre);

}  // namespace gobblenet
