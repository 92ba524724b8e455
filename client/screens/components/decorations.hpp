// Small things that pages show and nobody works.
#pragma once

#include <string_view>

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

inline constexpr std::array medal_colours{palette::gold, Colour::rgb(0xD5DAEA), Colour::rgb(0xE39B62)};

void icon(Ui& ui, Icon icon, Vec centre, float radius, Colour colour);

void banner_box(Ui& ui, const Rect& box, Tone tone);

// A box of text in the middle of the window's width. Returns its height.
float banner(Ui& ui, float top, std::string_view text, Tone tone = Tone::normal);

// A ghost who looks this way and that.
void waiting_ghost(Ui& ui, Vec centre, float seconds);

// That ghost over a sentence, for a list with nothing in it.
void empty_list(Ui& ui, const Rect& area, std::string_view text, float seconds);

}  // namespace gobblenet::screens
