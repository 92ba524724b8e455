// The panels around the maze and the banners over it. They are drawn in units of about a 720th of the view's height.
#pragma once

#include "client/view/scene.hpp"

namespace gobblenet::view {

struct HudLayout {
    float unit = 1;    // Canvas units to one of ours.
    Rect maze;         // The room for it.
    bool wide = true;  // The panels stand beside the maze, not above and below it.
    std::array<Rect, 2> player_cards{};
    Rect match_card;
    Rect standings;
    Rect feed;
    Rect replay;
};

// Rectangles are in HUD units, from the top left corner of a view of this size in canvas units.
HudLayout lay_out_hud(const sync::Frame& frame, Vec size);

// In tag and royale: what is left of the play, or during a countdown all that is to come.
int seconds_on_clock(const sync::Frame& frame);

void draw_panel(Canvas& canvas, const Rect& area);

// `watched` is the seat that a spectator's camera follows, if any.
void draw_cards(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched);
void draw_standings(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched);
void draw_feed(Canvas& canvas, const Scene& scene, const Rect& area);
void draw_banners(Canvas& canvas, const Scene& scene, const Rect& maze_area);

// The feed's line for an event; empty if it is not worth one.
std::string describe_event(const sync::Frame& frame, const Event& event);

inline constexpr float feed_seconds = 9;

}  // namespace gobblenet::view
