#include "client/view/hud/hud.hpp"
#include "client/view/playfield/camera.hpp"

namespace gobblenet::view {
namespace {

constexpr float hint_room = 36;  // The screens put their key hints along the bottom.
constexpr float column_width = 232;
constexpr float card_height = 108;
constexpr int narrow_columns = 3;

// Below this many CSS pixels to a HUD unit, the full panels cannot be read.
constexpr float smallest_full_unit = 0.7F;
constexpr float compact_gap = 5;
constexpr float compact_card_height = 58;
constexpr float compact_row_height = 23;
constexpr float feed_line = 28;
constexpr float button_room = 56;  // In landscape the screens have buttons in the bottom left corner.

float standings_height(const sync::Frame& frame, int columns) {
    const int players = players_of(frame.state).count();
    const int rows = (players + columns - 1) / columns;
    return players < 2 ? 0 : static_cast<float>(rows) * HudLayout().row_height + hud_gap;
}

// A spectator has one too, for whoever they watch.
int player_card_count(const sync::Frame& frame) {
    return std::max(1, frame.own_seats.count());
}

// In rows of `across`. Returns where the last row ends.
float place_player_cards(HudLayout& layout, const sync::Frame& frame, const Rect& first, int across, float gap) {
    const int count = player_card_count(frame);
    for (int card = 0; card < count; ++card) {
        const Vec place = Vec::of(card % across, card / across);
        layout.player_cards[card] = first.shifted({place.x * (first.width + gap), place.y * (first.height + gap)});
    }
    return layout.player_cards[count - 1].bottom();
}

HudLayout wide_layout(const sync::Frame& frame, Vec size) {
    HudLayout layout;
    layout.unit = std::min(size.y / 720, size.x / 1120);
    size = size * (1 / layout.unit);
    const Vec room{size.x - 2 * column_width - 4 * hud_gap, size.y - hud_gap - hint_room};
    const float scale = fitting_scale(*frame.maze, room);
    const Vec maze = glowing_bounds(*frame.maze).size() * scale;
    layout.maze = Rect::around({size.x / 2, hud_gap + room.y / 2}, maze);

    const float top = std::min(layout.maze.y + 3 * scale, (size.y - 680) / 2);
    const Rect left{layout.maze.x - hud_gap - column_width, top, column_width, card_height};
    const float feed_top = place_player_cards(layout, frame, left, 1, hud_gap) + hud_gap;
    layout.match_card = {layout.maze.right() + hud_gap, top, column_width, card_height};
    layout.standings = {layout.match_card.x, layout.match_card.bottom() + hud_gap, column_width,
                        standings_height(frame, 1)};
    const float feed_height = frame.own_seats.empty() ? 4 * feed_line : 220;
    layout.feed = {left.x, feed_top, column_width, std::min(feed_height, size.y - hint_room - feed_top)};
    layout.replay = {left.x, layout.feed.bottom() + hud_gap, column_width, 200};
    layout.minimap = {left.x, layout.replay.bottom() + hud_gap, column_width, 120};
    if (!frame.own_seats.empty()) layout.minimap.y = layout.replay.y;
    return layout;
}

HudLayout narrow_layout(const sync::Frame& frame, Vec size) {
    HudLayout layout;
    layout.standings_columns = narrow_columns;
    const bool is_shared = frame.own_seats.count() > 1;
    layout.unit = std::min(size.y / 900, size.x / (is_shared ? 744.0F : 680.0F));
    size = size * (1 / layout.unit);
    const float standings = standings_height(frame, narrow_columns);
    const float feed = standings > 0 ? 26 : 0;
    const float cards = player_card_count(frame) > 2 ? 2 * card_height + hud_gap : card_height;
    const Vec room{size.x - 2 * hud_gap, size.y - cards - standings - feed - 3 * hud_gap - hint_room};
    const Vec maze = glowing_bounds(*frame.maze).size() * fitting_scale(*frame.maze, room);
    const float top = hud_gap + (room.y - maze.y) / 2;
    layout.maze = {(size.x - maze.x) / 2, top + cards + hud_gap, maze.x, maze.y};

    const float width = std::max(maze.x, is_shared ? 720.0F : 656.0F);
    const float card_width = (width + hud_gap) / (is_shared ? 3.0F : 2.0F) - hud_gap;
    const Rect first{(size.x - width) / 2, top, card_width, card_height};
    place_player_cards(layout, frame, first, 2, hud_gap);
    layout.match_card = first.shifted({width - card_width, 0});
    layout.standings = {first.x, layout.maze.bottom() + hud_gap / 2, width, standings};
    layout.feed = {first.x, layout.standings.bottom() + hud_gap / 2, width, feed};
    layout.minimap = {layout.maze.right() - 150, layout.maze.y + 10, 140, 140};
    return layout;
}

// A phone held upright: the cards above the maze, and the leaders and the latest news below it.
HudLayout compact_portrait(const sync::Frame& frame, Vec size) {
    HudLayout layout{
        .unit = size.x / 360, .is_compact = true, .standings_columns = 2, .row_height = compact_row_height};
    layout.unit = std::min(layout.unit, size.y / 480);
    size = size * (1 / layout.unit);
    const int players = players_of(frame.state).count();
    const float cards = frame.own_seats.count() > 1 ? 3 : 2;
    const Rect first{compact_gap, compact_gap, (size.x - compact_gap) / cards - compact_gap, compact_card_height};
    layout.match_card = first.shifted({size.x - 2 * compact_gap - first.width, 0});

    const float top = place_player_cards(layout, frame, first, 2, compact_gap) + 2;
    const float feed = players < 2 ? 0 : feed_line;
    const float maze_height = glowing_bounds(*frame.maze).height * fitting_scale(*frame.maze, {size.x, size.y});
    const int spare_rows =
        static_cast<int>((size.y - top - feed - 2 * compact_gap - std::max(maze_height, size.x)) / compact_row_height);
    const int rows = players < 2 ? 0 : std::min((players + 1) / 2, std::clamp(spare_rows, 2, 4));
    const float standings = rows == 0 ? 0 : static_cast<float>(rows) * compact_row_height + compact_gap;
    layout.maze = {0, top, size.x, size.y - top - standings - feed - 2 * compact_gap};
    layout.standings = {compact_gap, layout.maze.bottom() + 2, size.x - 2 * compact_gap, standings};
    layout.feed = {compact_gap, layout.standings.bottom() + 3, layout.standings.width, feed};
    layout.minimap = {layout.maze.right() - 92, layout.maze.y + 8, 84, 84};
    return layout;
}

// A phone on its side: a narrow column each side of the maze.
HudLayout compact_landscape(const sync::Frame& frame, Vec size) {
    constexpr float width = 150;
    HudLayout layout{
        .unit = std::min(size.y / 340, size.x / 660), .is_compact = true, .row_height = compact_row_height};
    size = size * (1 / layout.unit);
    const Rect first{compact_gap, compact_gap, width, compact_card_height};
    const Vec below{0, compact_card_height + compact_gap};
    layout.match_card = first.shifted({size.x - width - 2 * compact_gap, 0});
    layout.maze = {first.right() + 2, 0, layout.match_card.x - first.right() - 4, size.y};

    const int players = players_of(frame.state).count();
    const int rows = std::min(players, static_cast<int>((size.y - below.y - 3 * compact_gap) / compact_row_height));
    layout.standings = {layout.match_card.x, first.y + below.y, width,
                        players < 2 ? 0 : static_cast<float>(rows) * compact_row_height + compact_gap};
    const float top = place_player_cards(layout, frame, first, 1, compact_gap) + compact_gap;
    layout.feed = {first.x, top, width, std::min(3 * feed_line, size.y - button_room - top)};
    layout.minimap = {first.x, layout.feed.bottom(), width, size.y - button_room - layout.feed.bottom()};
    return layout;
}

}  // namespace

HudLayout lay_out_hud(const sync::Frame& frame, Vec size, float css_pixel) {
    const bool is_wide = size.x > 1.15F * size.y;
    const HudLayout full = is_wide ? wide_layout(frame, size) : narrow_layout(frame, size);
    if (full.unit >= smallest_full_unit * css_pixel) return full;
    return is_wide ? compact_landscape(frame, size) : compact_portrait(frame, size);
}

}  // namespace gobblenet::view
