// What the match view says in words: banners and the event feed.
#include <optional>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "common/game/power.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::view {
namespace {

constexpr float passing_banner_seconds = 1.7F;

struct Banner {
    std::string title;
    std::string detail{};
    Colour colour = palette::gold;
    float age = 0;
    float duration = 1e6F;
    Seat portrait = no_seat;
    std::optional<Pixel> avoided{};  // It keeps away from here; without it, it takes the middle.
};

std::string advice_for(const Scene& scene, Role role) {
    const Rules& rules = scene.frame.rules;
    if (role == Role::ghost)
        return scene.mode() == Mode::classic ? "Catch the runner" : "Catch a runner to run yourself";
    if (scene.mode() == Mode::tag) return "Eat for points and don't get caught";
    if (scene.mode() == Mode::royale) return "Be the last one running";
    if (rules.goal == LevelGoal::reach_portal) return "Eat every dot, then reach a portal";
    return rules.dot_chance > 0 ? "Pick every orange" : "Eat every dot";
}

std::string names_of(const sync::Frame& frame, SeatSet seats) {
    if (seats.count() > 2) return std::to_string(seats.count()) + " players";
    std::vector<std::string_view> names;
    for (const Seat seat : seats) names.push_back(name_of(frame, seat));
    return join_with(names, " and ");
}

// `prize` is empty for the match.
Banner winners_banner(const Scene& scene, const std::string& prize) {
    const SeatSet winners = scene.state().winners;
    if (winners.empty()) return {.title = "NO WINNER"};
    Banner banner{.title = names_of(scene.frame, winners) + (winners.count() == 1 ? " wins" : " win") + prize};
    if (winners == scene.frame.own_seats && winners.count() == 1) banner.title = "You win" + prize + "!";
    if (winners.count() == 1) banner.portrait = *winners.begin();
    return banner;
}

Banner ready_banner(const Scene& scene) {
    const State& state = scene.state();
    const SeatSet own = scene.frame.own_seats;
    const float left = -scene.seconds_since(state.phase_ends);
    const bool counts_down = state.phase_ends - state.phase_since >= timing::countdown;
    Banner banner{.title = counts_down ? std::to_string(std::clamp(static_cast<int>(left) + 1, 1, 3)) : "READY"};
    if (state.sudden_death) {
        banner.detail = "Sudden death: the leaders run, and a catch is final";
        banner.colour = palette::danger;
    } else if (scene.mode() == Mode::royale && (state.round > 1 || own.empty())) {
        banner.detail = "Round " + std::to_string(state.round);
    } else if (counts_down && own.count() == 1) {
        banner.detail = advice_for(scene, scene.actor(*own.begin()).role);
    } else if (scene.mode() == Mode::classic && !scene.frame.rules.single_level) {
        banner.detail = "Level " + std::to_string(state.level);
    }
    return banner;
}

Banner ending_banner(const Scene& scene) {
    const bool contest = scene.mode() != Mode::classic || scene.frame.rules.single_level;
    if (contest && !scene.state().winners.empty()) return winners_banner(scene, "");
    return {.title = "GAME OVER", .colour = palette::danger};
}

std::optional<Banner> phase_banner(const Scene& scene) {
    switch (scene.state().phase) {
        case Phase::ready:
            return ready_banner(scene);
        case Phase::cleared:
            if (scene.frame.rules.single_level) return Banner{.title = "ALL PICKED!", .colour = palette::good};
            return Banner{.title = "LEVEL " + std::to_string(scene.state().level) + " CLEAR", .colour = palette::good};
        case Phase::round_over:
            return winners_banner(scene, " round " + std::to_string(scene.state().round));
        case Phase::over:
            return ending_banner(scene);
        default:
            return std::nullopt;
    }
}

std::optional<Banner> event_banner(const Scene& scene, const Event& event) {
    if (event.kind == EventKind::sudden_death)
        return Banner{"SUDDEN DEATH", "Whoever pulls ahead wins", palette::danger};
    if (event.kind == EventKind::portals_opened) return Banner{"PORTALS OPEN", "Reach one to go on", palette::accent};
    const bool runs = event.kind == EventKind::became_runner;
    const bool swapped = runs || event.kind == EventKind::became_ghost;
    if (!swapped || event.seat == no_seat || !scene.frame.own_seats.has(event.seat)) return std::nullopt;
    const std::string who =
        scene.frame.own_seats.count() > 1 ? std::string(name_of(scene.frame, event.seat)) + ", " : "YOU ";
    return Banner{.title = who + (runs ? "RUN!" : "HUNT!"),
                  .detail = advice_for(scene, runs ? Role::runner : Role::ghost),
                  .colour = runs ? palette::gold : Colour::rgb(0xC79BFF),
                  .portrait = event.seat};
}

// The latest news that is shown while play goes on.
std::optional<Banner> passing_banner(const Scene& scene) {
    const auto shown = [&](Banner banner, Tick since, Pixel avoided) {
        banner.age = scene.seconds_since(since);
        banner.duration = passing_banner_seconds;
        banner.avoided = avoided;
        return banner;
    };
    for (std::size_t newer = scene.recent.size(); newer > 0; --newer) {
        const Event& event = scene.recent[newer - 1];
        if (scene.seconds_since(event.tick) >= passing_banner_seconds) break;
        if (const auto banner = event_banner(scene, event)) return shown(*banner, event.tick, event.position);
    }
    const Tick showdown = scene.state().phase_ends - royale_showdown;
    if (!scene.state().showdown || scene.seconds_since(showdown) >= passing_banner_seconds) return std::nullopt;
    return shown({"SHOWDOWN", "Powered runners are faster now", palette::danger}, showdown, {});
}

Vec place_for(const Scene& scene, const Banner& banner, const Rect& maze_area) {
    if (!banner.avoided) return maze_area.centre();
    return maze_area.at(0.5F, 5 * banner.avoided->y < 2 * scene.maze().height() * tile_size ? 0.87F : 0.13F);
}

void draw_banner(Canvas& canvas, const Scene& scene, const Banner& banner, const Rect& maze_area) {
    const float portrait = banner.portrait == no_seat ? 0 : 78;
    TextStyle title{.size = banner.title.size() == 1 ? 50.0F : 38.0F,
                    .colour = banner.colour,
                    .align = Align::centre,
                    .max_width = std::max(120.0F, maze_area.width - portrait - 70),
                    .spacing = 1.5F};
    // A long name must not push the verb off the end.
    while (title.size > 18 && canvas.text_width(banner.title, title.size, title.spacing) > title.max_width)
        title.size -= 4;
    const float words = std::max(std::min(canvas.text_width(banner.title, title.size, title.spacing), title.max_width),
                                 canvas.text_width(banner.detail, 16));
    const Rect plate =
        Rect::around({}, {words + portrait + 56, banner.detail.empty() && portrait == 0 ? 62.0F : 88.0F});

    const Canvas::Scope scope(canvas, place_for(scene, banner, maze_area));
    canvas.fade(fading_in_and_out(banner.age, banner.duration, 0.15F));
    if (!scene.options.reduced_motion) canvas.translate({0, 24 * (1 - overshooting(progress(banner.age, 0, 0.35F)))});
    canvas.halo(plate, 18, 22, banner.colour.faded(0.35F));
    canvas.rounded_rect(plate, 18, Paint(palette::panel.faded(0.94F), palette::night.faded(0.94F)));
    canvas.rounded_outline(plate, 18, 2, banner.colour);
    canvas.text(banner.title, {portrait / 2, banner.detail.empty() ? 0.0F : -13.0F}, title);
    canvas.text(banner.detail, {portrait / 2, 24}, {.size = 16, .colour = palette::text, .align = Align::centre});
    if (banner.portrait == no_seat) return;
    draw_portrait(canvas, scene.actor(banner.portrait).role, (*scene.frame.roster)[banner.portrait].colour,
                  {plate.x + 54, 0}, 35, scene.ambient_seconds);
}

}  // namespace

void draw_banners(Canvas& canvas, const Scene& scene, const Rect& maze_area) {
    if (std::optional<Banner> banner = phase_banner(scene)) {
        banner->age = scene.phase_seconds();
        const SeatSet own = scene.frame.own_seats;
        if (scene.state().phase == Phase::ready && !own.empty()) banner->avoided = scene.actor(*own.begin()).position;
        draw_banner(canvas, scene, *banner, maze_area);
    } else if (const std::optional<Banner> news = passing_banner(scene)) {
        canvas.rounded_outline(maze_area, 18, 5,
                               news->colour.faded(fading_in_and_out(news->age, news->duration, 0.4F)));
        // Play goes on beneath it, and must show through.
        const Canvas::Scope scope(canvas);
        canvas.fade(0.8F);
        draw_banner(canvas, scene, *news, maze_area);
    }
}

std::string describe_event(const sync::Frame& frame, const Event& event) {
    if (event.kind == EventKind::sudden_death) return "Sudden death";
    if (event.seat == no_seat) return "";
    const std::string who(name_of(frame, event.seat));
    const std::string other(event.other == no_seat ? "" : name_of(frame, event.other));
    switch (event.kind) {
        case EventKind::runner_caught:
            return other + " caught " + who;
        case EventKind::runner_eaten:
            return other + " ate " + who;
        case EventKind::ghost_eaten:
            // Among several players, meals of the computer's ghosts would crowd out the news.
            return players_of(frame.state).count() < 2 || players_of(frame.state).has(event.other)
                       ? who + " ate " + other
                       : "";
        case EventKind::fruit_eaten:
            return who + " took the fruit";
        case EventKind::became_runner:
            return who + " runs";
        case EventKind::extra_life:
            return who + " earned a life";
        case EventKind::level_cleared:
            return who + " ended the level";
        case EventKind::maze_refilled:
            return who + " refilled the maze";
        case EventKind::round_won:
            return who + " won the round";
        default:
            return "";
    }
}

void draw_feed(Canvas& canvas, const Scene& scene, const Rect& area) {
    if (!scene.frame.own_seats.empty() && players_of(scene.state()).count() < 2) return;
    constexpr float height = 24;
    float y = area.y;
    for (std::size_t newer = scene.recent.size(); newer > 0; --newer) {
        const Event& event = scene.recent[newer - 1];
        if (y + height > area.bottom()) break;
        const std::string line = describe_event(scene.frame, event);
        if (line.empty()) continue;
        const auto doer = is_catch(event) ? event.other : event.seat;
        const TextStyle style{.size = 13, .colour = palette::text, .max_width = area.width - 38};
        const float width = std::min(canvas.text_width(line, style.size), style.max_width);
        const Canvas::Scope scope(canvas, {area.x, y});
        canvas.fade(fading_in_and_out(scene.seconds_since(event.tick), feed_seconds, 0.25F));
        canvas.rounded_rect({0, 0, width + 38, height}, height / 2, palette::night.faded(0.8F));
        if (doer != no_seat && scene.actor(doer).is_player()) {
            draw_badge(canvas, (*scene.frame.roster)[doer].colour, {14, height / 2}, 5.5F);
        } else {
            canvas.ring({14, height / 2}, 3.5F, 1.5F, palette::dim_text);
        }
        canvas.text(line, {26, height / 2}, style);
        y += height + 4;
    }
}

}  // namespace gobblenet::view
