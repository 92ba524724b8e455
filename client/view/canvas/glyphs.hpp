// Cuts UTF-8 into the pieces that it is drawn in.
#pragma once

#include <string_view>

namespace gobblenet::view {

// Each removes its piece from the front of a text that is not empty.
char32_t take_character(std::string_view& text);
std::string_view take_grapheme(std::string_view& text);  // What a reader takes for one character.
std::string_view take_glyph(std::string_view& text);     // See fonts.hpp.

}  // namespace gobblenet::view
