// The cards of the player and of the match.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/journey.hpp"
#include "common/game/power.hpp"

namespace gobblenet::view {
namespace {

constexpr TextStyle caption_style{.size = 12, .colour = palette::dim_text, .spacing = 1};

// Where things stand on a card, from its corner.
struct CardMetrics {
    float margin;
    float headline_y;
    float headline_size;
    float footer_scale;
    float portrait_radius;
    bool has_heading;
};
constexpr CardMetrics full_card{14, 52, 30, 1, 30, true};
constexpr CardMetrics compact_card{9, 20, 22, 0.82F, 15, false};

// Moves to the card's last row, which is drawn in units of its own, and gives that row.
Rect enter_footer(Canvas& canvas, const Rect& card, const CardMetrics& metrics) {
    canvas.translate({card.x + metrics.margin, card.bottom() - (metrics.has_heading ? 20.0F : 13.0F)});
    canvas.scale(metrics.footer_scale);
    return {0, -12, (card.width - 2 * metrics.margin) / metrics.footer_scale, 24};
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
        canvas.text("A BOT STANDS IN", row.at(0, 0.5F), caption_style);
    } else if (actor.role == Role::ghost) {
        const float ready = actor.blue ? 1 : 1 - ticks_until(actor.reverse_ready) / timing::ghost_reverse_cooldown;
        draw_gauge(canvas, row, "REVERSE", ready, ready >= 1 ? palette::good : palette::danger);
    } else if (const Tick limit = scene.frame.rules.run_limit; limit > 0) {
        const Tick ends = run_began(scene.state(), actor) + limit;
        draw_gauge(canvas, row, "RUN LEFT", ticks_until(ends) / static_cast<float>(limit), palette::gold);
    } else if (scene.frame.rules.rivals) {
        const auto full = static_cast<float>(std::max(1, power_ticks(scene.state(), scene.frame.rules)));
        draw_gauge(canvas, row, "POWER", ticks_until(actor.powered_until) / full, palette::gold);
    } else if (scene.frame.rules.endless_lives) {
        canvas.text("ENDLESS LIVES", row.at(0, 0.5F), caption_style);
    } else {
        draw_lives(canvas, scene, seat, row);
    }
}

void draw_player_card(Canvas& canvas, const Scene& scene, Seat seat, const Rect& card, const CardMetrics& metrics) {
    const Actor& actor = scene.actor(seat);
    const int colour = (*scene.frame.roster)[seat].colour;
    const float radius = metrics.portrait_radius;
    const Vec portrait =
        card.corner() + Vec{metrics.margin - 2 + radius, metrics.has_heading ? 40 : metrics.headline_y};
    const float text_x = portrait.x + 1.3F * radius;
    const Canvas::Scope scope(canvas);
    draw_panel(canvas, card);
    canvas.glow(portrait, 1.4F * radius, player_colour(colour).faded(0.25F));
    draw_portrait(canvas, actor.role, colour, portrait, radius, scene.ambient_seconds * 0.4F);
    if (metrics.has_heading) {
        canvas.text(
            name_of(scene.frame, seat), {text_x + 1, card.y + 23},
            {.size = 15, .colour = player_colour(colour).lighter(0.45F), .max_width = card.right() - text_x - 13});
    }
    draw_whole_line(canvas, with_commas(score_that_counts(scene.frame, actor)), {text_x, card.y + metrics.headline_y},
                    metrics.headline_size, card.right() - text_x - 6);
    draw_condition(canvas, scene, seat, enter_footer(canvas, card, metrics));
}

std::string in_capitals(std::string_view ascii) {
    std::string capitals(ascii);
    for (char& letter : capitals) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return capitals;
}

void draw_clock(Canvas& canvas, const Scene& scene, Vec anchor, float size) {
    const State& state = scene.state();
    if (state.phase == Phase::round_over || state.phase == Phase::over) {
        canvas.text(state.phase == Phase::round_over ? "Round over" : "Finished", anchor,
                    {.size = 0.86F * size, .colour = palette::dim_text});
        return;
    }
    const int seconds = seconds_on_clock(scene.frame);
    const bool urgent = seconds <= 10 || state.sudden_death;
    canvas.text(clock_time(seconds), anchor, {.size = size, .colour = urgent ? palette::danger : palette::text});
}

std::string goal_of(const Scene& scene) {
    if (scene.state().sudden_death) return "SUDDEN DEATH";
    if (is_waiting_for_turns(scene.state(), scene.frame.rules)) return "LAST TURNS TO RUN";
    if (const int target = target_score(scene.frame.rules); target > 0) return "FIRST TO " + with_commas(target);
    return "ROUND " + std::to_string(scene.state().round) + " · " +
           std::to_string(count_role(scene.state(), Role::runner)) + " RUNNING";
}

std::string describe_lead(int lead) {
    if (lead == 0) return "NECK AND NECK";
    return with_commas(std::abs(lead)) + (lead > 0 ? " AHEAD" : " BEHIND");
}

void draw_stopwatch(Canvas& canvas, const Scene& scene, const Rect& row) {
    const Tick played = time_played(scene.state());
    const Tick best = scene.options.goal.best_clear;
    TextStyle style = caption_style;
    style.colour = palette::text;
    canvas.text(clock_time(played / ticks_per_second), row.at(0, 0.5F), style);
    style.colour = played > best ? palette::dim_text : palette::gold;
    style.align = Align::right;
    if (best > 0) canvas.text("BEST " + clock_time(best / ticks_per_second), row.at(1, 0.5F), style);
}

// The first that there is of a stopwatch, the shadow's lead, the next medal, the best score and the share that is
// eaten.
void draw_mark_to_beat(Canvas& canvas, const Scene& scene, const Rect& row) {
    const State& state = scene.state();
    const int score = scene.frame.own_seats.empty() ? 0 : scene.actor(*scene.frame.own_seats.begin()).score;
    const Goal& goal = scene.options.goal;
    const int best = goal.best_score;
    const Rules& rules = scene.frame.rules;
    TextStyle style = caption_style;
    if (rules.single_level && !rules.endless_lives && rules.time_limit == 0) {
        draw_stopwatch(canvas, scene, row);
    } else if (const auto& shadow = goal.shadow) {
        style.colour = score >= shadow->score ? palette::good : palette::danger;
        canvas.text(describe_lead(score - shadow->score), row.at(0, 0.5F), style);
    } else if (!goal.next_medal.empty()) {
        style.colour = palette::gold;
        canvas.text(in_capitals(goal.next_medal) + " AT " + with_commas(goal.next_medal_score), row.at(0, 0.5F), style);
    } else if (best > 0) {
        style.colour = score > best ? palette::good : palette::gold;
        canvas.text(score > best ? "NEW BEST!" : "BEST " + with_commas(best), row.at(0, 0.5F), style);
    } else {
        const float eaten = static_cast<float>(state.dots_eaten) / static_cast<float>(std::max(1, state.dots_total));
        draw_gauge(canvas, row, "EATEN", eaten, palette::accent);
    }
}

void draw_progress(Canvas& canvas, const Scene& scene, const Rect& card, const CardMetrics& metrics) {
    const State& state = scene.state();
    const Rules& rules = scene.frame.rules;
    const Vec headline = card.corner() + Vec{metrics.margin - 1, metrics.headline_y};
    const float icon_radius = metrics.headline_size * 0.53F;
    const Vec icon{card.right() - metrics.margin - icon_radius - 2, headline.y - 2};
    if (rules.fruit_by_dots || rules.fruit_interval > 0)
        draw_fruit(canvas, rules.level(state.level).fruit_kind, icon, icon_radius);
    const Canvas::Scope scope(canvas);
    if (rules.roles_swap) {
        draw_clock(canvas, scene, headline, metrics.headline_size);
        TextStyle style = caption_style;
        style.colour = state.sudden_death || state.showdown ? palette::danger : palette::gold;
        canvas.text(goal_of(scene), enter_footer(canvas, card, metrics).at(0, 0.5F), style);
        return;
    }
    if (rules.single_level) draw_orange(canvas, icon, icon_radius);
    if (rules.time_limit > 0) {
        draw_clock(canvas, scene, headline, metrics.headline_size);
    } else {
        canvas.text(
            rules.single_level ? std::to_string(state.dots.count()) + " left" : "Level " + std::to_string(state.level),
            headline, {.size = metrics.headline_size, .colour = palette::text});
    }
    draw_mark_to_beat(canvas, scene, enter_footer(canvas, card, metrics));
}

}  // namespace

int seconds_on_clock(const sync::Frame& frame) {
    const State& state = frame.state;
    Tick left = frame.rules.time_limit - (frame.rules.rounds ? 0 : time_played(state));
    if (state.sudden_death) left = timing::sudden_death;
    if (state.phase == Phase::playing) left = std::max(0, state.phase_ends - state.tick);
    return (left + ticks_per_second - 1) / ticks_per_second;
}

void draw_panel(Canvas& canvas, const Rect& area) {
    canvas.rounded_rect(area, 14, Paint(palette::panel.faded(0.96F), palette::night.faded(0.96F)));
    canvas.rounded_outline(area, 14, 1.2F, palette::panel_edge);
}

void draw_whole_line(Canvas& canvas, std::string_view line, Vec anchor, float size, float width) {
    // In steps, since each size is rasterised afresh.
    while (size > 4 && canvas.text_width(line, size) > width) size -= 1;
    canvas.text(line, anchor, {.size = size, .colour = palette::text});
}

void draw_replay_label(Canvas& canvas, const Rect& row, float progress) {
    TextStyle style = caption_style;
    style.colour = palette::danger;
    const float start = row.x + canvas.text("REPLAY", row.at(0, 0.5F), style) + 12;
    canvas.rounded_rect({start, row.centre().y - 2, (row.right() - start) * progress, 4}, 2, palette::danger);
}

void draw_player_cards(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched) {
    SeatSet shown = scene.frame.own_seats;
    if (const std::vector<Seat> ranked = standings_of(scene.frame); shown.empty() && !ranked.empty()) {
        shown.insert(watched != no_seat && scene.actor(watched).is_player() ? watched : ranked.front());
    }
    std::size_t card = 0;
    for (const Seat seat : shown) {
        draw_player_card(canvas, scene, seat, layout.player_cards.at(card++),
                         layout.is_compact ? compact_card : full_card);
    }
    if (scene.frame.delay == 0) return;
    const Rect label = Rect::around(layout.maze.at(0.5F, 0) + Vec{0, layout.is_compact ? 14.0F : 3.0F}, {150, 24});
    draw_panel(canvas, label);
    canvas.text("Delayed by " + std::to_string(scene.frame.delay / ticks_per_second) + " s", label.centre(),
                {.size = 14, .colour = palette::gold, .align = Align::centre});
}

void draw_match_card(Canvas& canvas, const Scene& scene, const HudLayout& layout) {
    const CardMetrics& metrics = layout.is_compact ? compact_card : full_card;
    const GameSettings& settings = scene.frame.rules.settings;
    draw_panel(canvas, layout.match_card);
    if (metrics.has_heading && scene.frame.rules.goal == LevelGoal::reach_portal) {
        canvas.text(in_capitals(land_name(scene.state().level)), layout.match_card.corner() + Vec{14, 23},
                    caption_style);
    } else if (metrics.has_heading) {
        canvas.text(in_capitals(mode_names[static_cast<std::size_t>(settings.mode)]) + " · " +
                        in_capitals(rule_set_names[static_cast<std::size_t>(settings.rule_set)]),
                    layout.match_card.corner() + Vec{14, 23}, caption_style);
    }
    draw_progress(canvas, scene, layout.match_card, metrics);
}

}  // namespace gobblenet::view
