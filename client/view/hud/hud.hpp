// The panels around the maze and the banners over it. They are drawn in units of about a 720th of the view's height.
#pragma once

#include "client/view/scene.hpp"

namespace gobblenet::view {

struct Banner;

inline constexpr float hud_gap = 12;

struct HudLayout {
    float unit = 1;           // Canvas units to one of ours.
    bool is_compact = false;  // For a phone: small cards, and only the first of the standings.
    int standings_columns = 1;
    float row_height = 27;
    Rect maze{};  // The room for it.
    std::array<Rect, max_local_players> player_cards{};
    Rect match_card{};
    Rect standings{};
    Rect feed{};
    Rect replay{};  // Empty where an inset would cover the maze.
    Rect minimap{};
};

// Rectangles are in HUD units, from the top left corner of a view of this size. The arguments are in canvas units.
HudLayout lay_out_hud(const sync::Frame& frame, Vec size, float css_pixel = 1);

// In tag and royale: what is left of the play, or during a countdown all that is to come.
int seconds_on_clock(const sync::Frame& frame);

void draw_panel(Canvas& canvas, const Rect& area);
void draw_replay_label(Canvas& canvas, const Rect& row, float progress);

// In smaller letters if it must be, but never cut short.
void draw_whole_line(Canvas& canvas, std::string_view line, Vec anchor, float size, float width);

// Where a player can be picked.
struct Target {
    Seat seat = no_seat;
    Rect area;
};

// Where a banner or the advice may go.
struct BannerRoom {
    Rect whole;  // HudLayout::maze, which the maze may not fill.
    Rect maze;
    std::span<const Rect> characters;
};

// `watched` is the seat that a spectator's camera follows, if any. `characters` are the player's own, to be kept clear.
void draw_player_cards(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched);
void draw_match_card(Canvas& canvas, const Scene& scene, const HudLayout& layout);
std::vector<Target> draw_standings(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched);
void draw_feed(Canvas& canvas, const Scene& scene, const Rect& area);
void draw_minimap(Canvas& canvas, const Scene& scene, const HudLayout& layout, std::span<const Rect> characters);
void draw_banner(Canvas& canvas, const Scene& scene, const Banner& banner, const BannerRoom& room, float scale);
void draw_advice(Canvas& canvas, const Scene& scene, const BannerRoom& room, float scale);

// The feed's line for an event; empty if it is not worth one.
std::string describe_event(const sync::Frame& frame, const Event& event);

inline constexpr float feed_seconds = 9;

}  // namespace gobblenet::view
