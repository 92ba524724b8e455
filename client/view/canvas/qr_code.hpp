#pragma once

#include <string_view>

#include "client/view/canvas/canvas.hpp"

namespace gobblenet::view {

// Fills the square with the code and its white margin. Text that no code can hold draws nothing.
void draw_qr_code(Canvas& canvas, std::string_view text, const Rect& square);

}  // namespace gobblenet::view
