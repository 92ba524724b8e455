#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"

namespace gobblenet::view {
namespace {

std::string score_text(const Scene& scene, const Actor& actor) {
    const bool is_rough = is_dark(scene.frame) && actor.role == Role::runner;  // As the ghosts are told it.
    return with_commas(score_that_counts(scene.frame, actor)) + (is_rough ? "+" : "");
}

// Draws from the right, and returns where it ends.
float draw_tally(Canvas& canvas, const Scene& scene, const Actor& actor, Vec right) {
    if (scene.frame.rules.rounds) {
        for (int round = 0; round < actor.rounds_won; ++round, right.x -= 9)
            canvas.circle(right - Vec{4, 0}, 3.6F, palette::gold);
        if (actor.rounds_won > 0) right.x -= 3;
    }
    const Colour ink = actor.role == Role::runner ? palette::text : palette::dim_text;
    right.x -=
        canvas.text(score_text(scene, actor), right - Vec{0, 1}, {.size = 14, .colour = ink, .align = Align::right});
    for (int step = 0; step < actor.entrant.handicap; ++step, right.x -= 8)
        draw_help_sign(canvas, right - Vec{8, 1}, 4);
    if (actor.control != Control::stand_in) return right.x;
    return right.x - 6 -
           canvas.text("AWAY", right - Vec{6, 1}, {.size = 11, .colour = palette::danger, .align = Align::right});
}

void draw_standing(Canvas& canvas, const Scene& scene, Seat seat, const Rect& row, std::string_view rank) {
    const Actor& actor = scene.actor(seat);
    const Colour colour = colour_of(scene.frame, seat);
    const float y = row.centre().y;
    const float name_x = row.x + 46;
    if (const int target = target_score(scene.frame.rules); target > 0) {
        const float share = progress(static_cast<float>(actor.score), 0, static_cast<float>(target));
        canvas.rect({name_x, row.bottom() - 3.5F, (row.width - 52) * share, 2}, colour);
    } else if (!scene.frame.rules.roles_swap) {
        for (int life = 0; life < std::min<int>(actor.lives, 4); ++life) {
            canvas.circle({name_x + 3 + 6 * static_cast<float>(life), row.bottom() - 3}, 1.8F, colour);
        }
    }
    if (!rank.empty()) {
        canvas.text(rank, {row.x + 12, y - 1}, {.size = 12, .colour = palette::text, .align = Align::centre});
    } else if (wears_crown(scene.frame, seat)) {
        draw_crown(canvas, {row.x + 11, y}, 7.5F);
    } else {
        draw_badge(canvas, (*scene.frame.roster)[seat].colour, {row.x + 11, y}, 5.5F);
    }
    const Look look{.colour = actor.status == Status::out ? palette::panel_edge : colour,
                    .heading = actor.role == Role::runner ? Direction::down : Direction::up,
                    .personality = Personality::drifter};
    (actor.role == Role::runner ? draw_runner : draw_ghost)(canvas, {row.x + 32, y + 0.5F}, 8, look);
    if (scene.state().alarm.has(seat)) canvas.rounded_outline(row, 7, 1.5F, palette::danger);
    const float right = draw_tally(canvas, scene, actor, {row.right() - 6, y});
    canvas.text(name_of(scene.frame, seat), {name_x, y - 1},
                {.size = 14,
                 .colour = actor.role == Role::runner ? palette::text : palette::dim_text,
                 .max_width = std::max(1.0F, right - name_x - 6)});
}

}  // namespace

std::vector<Target> draw_standings(Canvas& canvas, const Scene& scene, const HudLayout& layout, Seat watched) {
    if (layout.standings.height == 0) return {};
    draw_panel(canvas, layout.standings);
    const float scale = layout.row_height / HudLayout().row_height;
    const int rows = static_cast<int>(layout.standings.height / layout.row_height);
    const Rect inner =
        layout.standings.inset((layout.standings.height - static_cast<float>(rows) * layout.row_height) / 2);
    const int columns = layout.standings_columns;
    const Vec cell{inner.width / static_cast<float>(columns), layout.row_height};

    const std::vector<Seat> ranked = standings_of(scene.frame);
    const auto matters = [&](Seat seat) { return seat == watched || scene.frame.own_seats.has(seat); };
    const int shown = std::min(rows * columns, static_cast<int>(ranked.size()));
    std::vector<Target> targets;
    for (int place = 0; place < shown; ++place) {
        // Where not all fit, the last row goes to the player who is looking, with their rank.
        auto seat = ranked.begin() + place;
        if (place == shown - 1 && std::none_of(ranked.begin(), seat, matters)) {
            if (const auto own = std::find_if(seat, ranked.end(), matters); own != ranked.end()) seat = own;
        }
        const Vec index = Vec::of(place % columns, place / columns);
        const Rect row{inner.x + index.x * cell.x, inner.y + index.y * cell.y, cell.x, cell.y};
        if (matters(*seat)) canvas.rounded_rect(row, 7, palette::white.faded(0.14F));
        const auto rank = seat - ranked.begin();
        const Canvas::Scope scope(canvas, row.corner(), scale);
        draw_standing(canvas, scene, *seat, {0, 0, row.width / scale, row.height / scale},
                      rank == place ? "" : std::to_string(rank + 1));
        targets.push_back({*seat, row});
    }
    return targets;
}

}  // namespace gobblenet::view
