#include "client/view/hud/hud.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/camera.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::view {
namespace {

constexpr float hud_gap = 12;
constexpr float hint_room = 36;  // The screens put their key hints along the bottom.
constexpr float column_width = 232;
constexpr float card_height = 108;
constexpr float standing_height = 27;
constexpr int narrow_columns = 3;

constexpr TextStyle caption_style{.size = 12, .colour = palette::dim_text, .spacing = 1};

float standings_height(const sync::Frame& frame, int columns) {
    const int players = players_of(frame.state).count();
    const int rows = (players + columns - 1) / columns;
    return players < 2 ? 0 : static_cast<float>(rows) * standing_height + hud_gap;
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
    const Vec below{0, card_height + hud_gap};
    layout.player_cards = {left, left.shifted(below)};
    layout.match_card = {layout.maze.right() + hud_gap, top, column_width, card_height};
    layout.standings = {layout.match_card.x, top + below.y, column_width, standings_height(frame, 1)};
    layout.feed = {left.x, top + below.y * (frame.own_seats.count() > 1 ? 2.0F : 1.0F), column_width, 220};
    layout.replay = {left.x, layout.feed.bottom() + hud_gap, column_width, column_width};
    return layout;
}

HudLayout narrow_layout(const sync::Frame& frame, Vec size) {
    HudLayout layout;
    layout.wide = false;
    const bool two_players = frame.own_seats.count() > 1;
    layout.unit = std::min(size.y / 900, size.x / (two_players ? 744.0F : 680.0F));
    size = size * (1 / layout.unit);
    const float standings = standings_height(frame, narrow_columns);
    const float feed = standings > 0 ? 26 : 0;
    const Vec room{size.x - 2 * hud_gap, size.y - card_height - standings - feed - 3 * hud_gap - hint_room};
    const Vec maze = glowing_bounds(*frame.maze).size() * fitting_scale(*frame.maze, room);
    const float top = hud_gap + (room.y - maze.y) / 2;
    layout.maze = {(size.x - maze.x) / 2, top + card_height + hud_gap, maze.x, maze.y};

    const float width = std::max(maze.x, two_players ? 720.0F : 656.0F);
    const float card_width = (width + hud_gap) / (two_players ? 3.0F : 2.0F) - hud_gap;
    const Rect first{(size.x - width) / 2, top, card_width, card_height};
    layout.player_cards = {first, first.shifted({card_width + hud_gap, 0})};
    layout.match_card = first.shifted({width - card_width, 0});
    layout.standings = {first.x, layout.maze.bottom() + hud_gap / 2, width, standings};
    layout.feed = {first.x, layout.standings.bottom() + hud_gap / 2, width, feed};
    layout.replay = {layout.maze.x + hud_gap, layout.maze.bottom() - 180 - hud_gap, 180, 180};
    return layout;
}

void draw_gauge(Canvas& canvas, const Rect& row, std::string_view label, float share, Colour colour) {
    const float start = row.x + canvas.text(label, row.at(0, 0.5F), caption_style) + 10;
    const Rect bar{start, row.centre().y - 4, row.right() - start, 8};
    canvas.rounded_rect(bar, 4, palette::panel_edge);
    canvas.rounded_rect({bar.x, bar.y, bar.width * std::clamp(share, 0.0F, 1.0F), bar.height}, 4, colour);
}

void draw_lives(Canvas& canvas, const Scene& scene, Seat seat, const Rect& row) {
    const int lives = std::min<int>(scene.actor(seat).lives, 5);
    const float start = row.x + canvas.text(lives > 0 ? "LIVES" : "NO LIVES LEFT", row.at(0, 0.5F), caption_style) + 22;
    for (int life = 0; life < lives; ++life) {
        draw_runner(canvas, {start + 26 * static_cast<float>(life), row.centre().y}, 9.5F,
                    {.colour = colour_of(scene.frame, seat)});
    }
}

// The one thing about this seat that its player most needs to know just now.
void draw_condition(Canvas& canvas, const Scene& scene, Seat seat, const Rect& row) {
    const Actor& actor = scene.actor(seat);
    const auto ticks_until = [&](Tick then) { return static_cast<float>(then - scene.state().tick); };
    if (actor.control == Control::stand_in) {
        canvas.text("THE COMPUTER STANDS IN", row.at(0, 0.5F), caption_style);
    } else if (actor.role == Role::ghost) {
        const float ready = actor.blue ? 1 : 1 - ticks_until(actor.reverse_ready) / timing::ghost_reverse_cooldown;
        draw_gauge(canvas, row, "REVERSE", ready, ready >= 1 ? palette::good : palette::danger);
    } else if (scene.mode() == Mode::tag) {
        const Tick ends = std::max(actor.role_since, scene.state().life_began) + tag::longest_run;
        draw_gauge(canvas, row, "RUN LEFT", ticks_until(ends) / tag::longest_run, palette::gold);
    } else if (scene.mode() == Mode::royale) {
        const auto full =
            static_cast<float>(std::max(1, scene.frame.rules.level(scene.state().level).fright_half_steps)) / 2;
        draw_gauge(canvas, row, "POWER", ticks_until(actor.powered_until) / full, palette::gold);
    } else {
        draw_lives(canvas, scene, seat, row);
    }
}

Rect footer_of(const Rect& card) {
    return {card.x + 14, card.bottom() - 32, card.width - 28, 24};
}

void draw_player_card(Canvas& canvas, const Scene& scene, Seat seat, const Rect& card) {
    const Actor& actor = scene.actor(seat);
    const int colour = (*scene.frame.roster)[seat].colour;
    draw_panel(canvas, card);
    canvas.glow(card.corner() + Vec{42, 42}, 42, player_colour(colour).faded(0.25F));
    draw_portrait(canvas, actor.role, colour, card.corner() + Vec{42, 40}, 30, scene.ambient_seconds * 0.4F);
    canvas.text(name_of(scene.frame, seat), card.corner() + Vec{82, 23},
                {.size = 15, .colour = player_colour(colour).lighter(0.45F), .max_width = card.width - 94});
    canvas.text(with_commas(actor.score), card.corner() + Vec{81, 52},
                {.size = actor.score < 1'000'000 ? 30.0F : 24.0F, .colour = palette::text});
    draw_condition(canvas, scene, seat, footer_of(card));
}

std::string in_capitals(std::string_view ascii) {
    std::string capitals(ascii);
    for (char& letter : capitals) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return capitals;
}

void draw_clock(Canvas& canvas, const Scene& scene, Vec anchor) {
    const State& state = scene.state();
    if (state.phase != Phase::ready && state.phase != Phase::playing) {
        canvas.text(state.phase == Phase::round_over ? "Round over" : "Finished", anchor,
                    {.size = 26, .colour = palette::dim_text});
        return;
    }
    const int seconds = seconds_on_clock(scene.frame);
    const std::string time =
        std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
    const bool urgent = seconds <= 10 || state.sudden_death;
    canvas.text(time, anchor, {.size = 30, .colour = urgent ? palette::danger : palette::text});
}

std::string goal_of(const Scene& scene) {
    if (scene.state().sudden_death) return "SUDDEN DEATH";
    if (scene.mode() == Mode::tag) return "FIRST TO " + with_commas(scene.frame.rules.settings.target_score);
    return "ROUND " + std::to_string(scene.state().round) +
           (scene.state().showdown ? " · SHOWDOWN" : " · FIRST TO " + std::to_string(royale::rounds_to_win));
}

void draw_match_card(Canvas& canvas, const Scene& scene, const Rect& card) {
    const State& state = scene.state();
    const Rules& rules = scene.frame.rules;
    draw_panel(canvas, card);
    canvas.text(in_capitals(mode_names[static_cast<std::size_t>(scene.mode())]) + " · " +
                    in_capitals(rule_set_names[static_cast<std::size_t>(rules.settings.rule_set)]),
                card.corner() + Vec{14, 23}, caption_style);
    const Vec headline = card.corner() + Vec{13, 52};
    const Vec icon{card.right() - 32, headline.y - 2};
    if (rules.fruit_by_dots || rules.fruit_interval > 0)
        draw_fruit(canvas, rules.level(state.level).fruit_kind, icon, 16);
    if (scene.mode() != Mode::classic) {
        draw_clock(canvas, scene, headline);
        TextStyle style = caption_style;
        style.colour = state.sudden_death ? palette::danger : palette::gold;
        canvas.text(goal_of(scene), footer_of(card).at(0, 0.5F), style);
        return;
    }
    const int left = state.dots.count();
    if (rules.single_level) draw_orange(canvas, icon, 15);
    canvas.text(rules.single_level ? std::to_string(left) + " left" : "Level " + std::to_string(state.level), headline,
                {.size = 30, .colour = palette::text});
    const float eaten = static_cast<float>(state.dots_eaten) / static_cast<float>(std::max(1, state.dots_total));
    draw_gauge(canvas, footer_of(card), "EATEN", eaten, palette::accent);
}

void draw_standing(Canvas& canvas, const Scene& scene, Seat seat, const Rect& row, bool highlighted) {
    const Actor& actor = scene.actor(seat);
    const Colour colour = colour_of(scene.frame, seat);
    const float y = row.centre().y;
    if (highlighted) canvas.rounded_rect(row, 7, palette::white.faded(0.14F));
    if (scene.mode() == Mode::tag) {
        const float share =
            progress(static_cast<float>(actor.score), 0, static_cast<float>(scene.frame.rules.settings.target_score));
        canvas.rect({row.x + 46, row.bottom() - 3.5F, (row.width - 52) * share, 2}, colour);
    }
    draw_badge(canvas, (*scene.frame.roster)[seat].colour, {row.x + 11, y}, 5.5F);
    const Look look{.colour = actor.status == Status::out ? palette::panel_edge : colour,
                    .heading = actor.role == Role::runner ? Direction::down : Direction::up,
                    .personality = Personality::drifter};
    (actor.role == Role::runner ? draw_runner : draw_ghost)(canvas, {row.x + 32, y + 0.5F}, 8, look);

    const Colour ink = actor.role == Role::runner ? palette::text : palette::dim_text;
    float right = row.right() - 6;
    if (scene.mode() == Mode::royale) {
        for (int round = royale::rounds_to_win; round > 0; --round, right -= 10) {
            canvas.circle({right - 4, y}, 3.8F, round <= actor.rounds_won ? palette::gold : palette::panel_edge);
        }
        right -= 3;
    } else if (scene.mode() == Mode::classic) {
        for (int life = 0; life < std::min<int>(actor.lives, 4); ++life)
            canvas.circle({row.x + 49 + 6 * static_cast<float>(life), row.bottom() - 3}, 1.8F, colour);
    }
    // The ghosts are not told a runner's score until the run ends.
    const bool withheld = scene.frame.limited_sight && actor.role == Role::runner && scene.state().phase != Phase::over;
    right -= canvas.text(with_commas(actor.score) + (withheld ? "+?" : ""), {right, y - 1},
                         {.size = 14, .colour = ink, .align = Align::right});
    if (actor.control == Control::stand_in) {
        right -=
            6 + canvas.text("AWAY", {right - 6, y - 1}, {.size = 11, .colour = palette::danger, .align = Align::right});
    }
    canvas.text(name_of(scene.frame, seat), {row.x + 46, y - 1},
                {.size = 14, .colour = ink, .max_width = std::max(1.0F, right - row.x - 52)});
}

}  // namespace

HudLayout lay_out_hud(const sync::Frame& frame, Vec size) {
    return size.x > 1.15F * size.y ? wide_layout(frame, size) : narrow_layout(frame, size);
}

int seconds_on_clock(const sync::Frame& frame) {
    const State& state = frame.state;
    Tick left = frame.rules.settings.mode == Mode::tag ? tag::match_length : royale::round_length;
    if (state.sudden_death) left = timing::sudden_death;
    if (state.phase == Phase::playing) left = std::max(0, state.phase_ends - state.tick);
    return (left + ticks_per_second - 1) / ticks_per_second;
}

void draw_panel(Canvas& canvas, const Rect& area) {
    canvas.rounded_rect(area, 14, Paint(palette::panel.faded(0.96F), palette::night.faded(0.96F)));
    canvas.rounded_outline(area, 14, 1.2F, palette::panel_edge);
}

void draw_cards(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched) {
    SeatSet shown = scene.frame.own_seats;
    if (const std::vector<Seat> ranked = standings_of(scene.frame); shown.empty() && !ranked.empty()) {
        shown.insert(watched != no_seat && scene.actor(watched).is_player() ? watched : ranked.front());
    }
    std::size_t card = 0;
    for (const Seat seat : shown) {
        if (card < layout.player_cards.size()) draw_player_card(canvas, scene, seat, layout.player_cards[card++]);
    }
    draw_match_card(canvas, scene, layout.match_card);
    if (scene.frame.delay == 0) return;
    const Rect label = Rect::around(layout.maze.at(0.5F, 0) + Vec{0, 3}, {150, 24});
    draw_panel(canvas, label);
    canvas.text("Delayed by " + std::to_string(scene.frame.delay / ticks_per_second) + " s", label.centre(),
                {.size = 14, .colour = palette::gold, .align = Align::centre});
}

void draw_standings(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched) {
    if (layout.standings.height == 0) return;
    draw_panel(canvas, layout.standings);
    const Rect inner = layout.standings.inset(hud_gap / 2);
    const int columns = layout.wide ? 1 : narrow_columns;
    const float width = inner.width / static_cast<float>(columns);
    int rank = 0;
    for (const Seat seat : standings_of(scene.frame)) {
        const Vec cell = Vec::of(rank % columns, rank / columns);
        draw_standing(canvas, scene, seat,
                      {inner.x + cell.x * width, inner.y + cell.y * standing_height, width, standing_height},
                      seat == watched || scene.frame.own_seats.has(seat));
        ++rank;
    }
}

}  // namespace gobblenet::view
