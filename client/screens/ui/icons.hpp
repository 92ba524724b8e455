// Small symbols that the font does not have.
#pragma once

#include <cstdint>

#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::screens {

// The first four are in the order of all_directions.
enum class Icon : std::uint8_t { up, left, down, right, pause, stop, check, crown, lock, star, muted, keyboard, eye };

void draw_icon(view::Canvas& canvas, Icon icon, view::Vec centre, float radius, view::Colour colour);

// Three bars, lit and coloured by how good the round trip is.
void draw_signal(view::Canvas& canvas, int ping_ms, view::Vec centre);

}  // namespace gobblenet::screens
