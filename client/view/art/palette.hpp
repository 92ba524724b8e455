#pragma once

#include <string_view>

#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

class Canvas;

// Shared by the HUD and the menus.
namespace palette {
inline constexpr Colour night = Colour::rgb(0x090A1A);
inline constexpr Colour panel = Colour::rgb(0x14162E);
inline constexpr Colour panel_edge = Colour::rgb(0x343A6B);
inline constexpr Colour text = Colour::rgb(0xF4F5FF);
inline constexpr Colour dim_text = Colour::rgb(0xA3A9D1);
inline constexpr Colour accent = Colour::rgb(0x4DE1FF);
inline constexpr Colour gold = Colour::rgb(0xFFD04A);
inline constexpr Colour good = Colour::rgb(0x5EF0B0);
inline constexpr Colour danger = Colour::rgb(0xFF6B6B);
inline constexpr Colour white = Colour::rgb(0xFFFFFF);
inline constexpr Colour black = Colour::rgb(0x000000);
}  // namespace palette

// These take RosterEntry::colour. The colours stay apart under the three common kinds of colour blindness, the first
// ones furthest, and each has a shape of its own.
Colour player_colour(int colour);
std::string_view player_colour_name(int colour);
void draw_player_shape(Canvas& canvas, int colour, Vec centre, float radius, Colour ink);

// The player's shape in the player's colour.
void draw_badge(Canvas& canvas, int colour, Vec centre, float radius);

}  // namespace gobblenet::view
