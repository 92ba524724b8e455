// What the match view says over the maze.
#include <optional>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/journey.hpp"
#include "common/game/power.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::view {
namespace {

constexpr float tallest_banner = 88;

struct Banner {
    std::string title;
    std::string detail{};
    Colour colour = palette::gold;
    float age = 0;
    float duration = 1e6F;
    Seat portrait = no_seat;
};

std::string advice_for(const Scene& scene, Role role) {
    const Rules& rules = scene.frame.rules;
    if (role == Role::ghost && !rules.roles_swap) return "Catch the runner";
    const bool is_final = scene.state().showdown && scene.state().showdown_at != 0;
    if (role == Role::ghost) return is_final ? "Catch a runner to earn a shield" : "Catch a runner to run";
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
    if (scene.frame.rules.goal == LevelGoal::reach_portal && state.dots_eaten == 0) {
        banner.detail = counts_down ? std::string(land_name(state.level)) + ". " + advice_for(scene, Role::runner)
                                    : "Level " + std::to_string(state.level);
        if (!counts_down) banner.title = land_name(state.level);
    } else if (state.sudden_death) {
        banner.detail = "Sudden death: the leaders run, and a catch is final";
        banner.colour = palette::danger;
    } else if (scene.frame.rules.rounds && (state.round > 1 || own.empty())) {
        banner.detail = "Round " + std::to_string(state.round);
    } else if (counts_down && own.count() == 1) {
        banner.detail = advice_for(scene, scene.actor(*own.begin()).role);
    } else if (!scene.frame.rules.roles_swap && !scene.frame.rules.single_level) {
        banner.detail = "Level " + std::to_string(state.level);
    }
    return banner;
}

Banner ending_banner(const Scene& scene) {
    const bool contest = scene.frame.rules.roles_swap || scene.frame.rules.single_level;
    if (contest && !scene.state().winners.empty()) return winners_banner(scene, "");
    if (!contest && scene.frame.rules.time_limit > 0 && seconds_on_clock(scene.frame) <= 0) return {.title = "TIME!"};
    return {.title = "GAME OVER", .colour = palette::danger};
}

// "Caught by Ada. ", if that is why the seat changed its role.
std::string catcher_of(const Scene& scene, const Event& change) {
    const auto the_catch = std::ranges::find_if(scene.recent, [&](const Event& event) {
        return (is_catch(event) || event.kind == EventKind::lost_in_storm) && event.seat == change.seat &&
               event.tick == change.tick;
    });
    if (the_catch == scene.recent.end()) return "";
    if (!is_catch(*the_catch)) return "Lost in the storm. ";
    return "Caught by " + std::string(name_of(scene.frame, the_catch->other)) + ". ";
}

// On a shared screen the new runner's banner is the only one, so it must also tell whoever was caught.
std::string word_to_caught_neighbour(const Scene& scene, const Event& change) {
    const auto the_catch = std::ranges::find_if(scene.recent, [&](const Event& event) {
        return is_catch(event) && scene.frame.own_seats.has(event.seat) && event.tick == change.tick;
    });
    if (the_catch == scene.recent.end()) return "";
    return describe_event(scene.frame, *the_catch) + ", who hunts now";
}

Banner caught_banner(const Scene& scene, const Event& event) {
    const int lives = scene.actor(event.seat).lives;
    const bool returns = count_role(scene.state(), Role::runner) > 1 && !scene.frame.rules.single_level;
    const std::string none_left = returns ? "You are back if your team clears the maze" : "No lives left";
    const std::string title = scene.frame.own_seats.count() > 1
                                  ? describe_event(scene.frame, event)
                                  : "Caught by " + std::string(name_of(scene.frame, event.other));
    if (scene.frame.rules.endless_lives) return {.title = title, .detail = "Have another go!"};
    return {.title = title,
            .detail = lives == 0 ? none_left
                                 : std::to_string(lives) + (lives == 1 ? " life" : " lives") + " left. Get ready!",
            .colour = palette::danger};
}

std::optional<Banner> lone_death_banner(const Scene& scene) {
    const auto latest = std::ranges::find_if(scene.recent.rbegin(), scene.recent.rend(), is_catch);
    if (latest == scene.recent.rend() || !scene.frame.own_seats.has(latest->seat)) return std::nullopt;
    return caught_banner(scene, *latest);
}

Banner all_picked_banner(const Scene& scene) {
    const Tick time = time_played(scene.state());
    Banner banner{.title = "ALL PICKED!", .colour = palette::good};
    if (scene.frame.rules.endless_lives) return banner;
    banner.detail = race_time(time) + (time < scene.options.goal.best_clear ? ", a new best!" : "");
    return banner;
}

std::optional<Banner> phase_banner(const Scene& scene) {
    switch (scene.state().phase) {
        case Phase::ready:
            return ready_banner(scene);
        case Phase::dying:
            return lone_death_banner(scene);
        case Phase::cleared:
            if (scene.frame.rules.single_level) return all_picked_banner(scene);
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
    if (event.kind == EventKind::alarm && event.seat != no_seat) {
        const bool is_own = scene.frame.own_seats.has(event.seat);
        return Banner{.title = is_own ? "NEARLY THERE!" : "STOP " + std::string(name_of(scene.frame, event.seat)) + "!",
                      .detail = is_own ? "Everyone is after you now" : "They are close to winning",
                      .colour = palette::danger,
                      .portrait = event.seat};
    }
    if (is_catch(event) && !scene.frame.rules.roles_swap && scene.frame.own_seats.has(event.seat)) {
        return caught_banner(scene, event);
    }
    const bool runs = event.kind == EventKind::became_runner;
    const bool swapped = runs || event.kind == EventKind::became_ghost;
    if (!swapped || event.seat == no_seat || !scene.frame.own_seats.has(event.seat)) return std::nullopt;
    const std::string who =
        scene.frame.own_seats.count() > 1 ? std::string(name_of(scene.frame, event.seat)) + ", " : "YOU ";
    std::string detail =
        runs ? word_to_caught_neighbour(scene, event) : catcher_of(scene, event) + advice_for(scene, Role::ghost);
    if (detail.empty()) detail = advice_for(scene, Role::runner);
    return Banner{.title = who + (runs ? "RUN!" : "HUNT!"),
                  .detail = detail,
                  .colour = runs ? palette::gold : Colour::rgb(0xC79BFF),
                  .portrait = event.seat};
}

// The latest news that is shown while play goes on.
std::optional<Banner> passing_banner(const Scene& scene) {
    const auto shown = [&](Banner banner, Tick since) {
        banner.age = scene.seconds_since(since);
        banner.duration = passing_banner_seconds;
        return banner;
    };
    for (std::size_t newer = scene.recent.size(); newer > 0; --newer) {
        const Event& event = scene.recent[newer - 1];
        if (scene.seconds_since(event.tick) >= passing_banner_seconds) break;
        if (const auto banner = event_banner(scene, event)) return shown(*banner, event.tick);
    }
    if (scene.best_fell_at && scene.seconds_since(*scene.best_fell_at) < passing_banner_seconds) {
        return shown({"NEW BEST!", "You have passed " + with_commas(scene.options.goal.best_score), palette::good},
                     *scene.best_fell_at);
    }
    const Tick showdown = showdown_start(scene.state());
    const bool has_storm = scene.state().showdown_at != 0;
    if (!scene.state().showdown || scene.seconds_since(showdown) >= passing_banner_seconds) return std::nullopt;
    return shown(
        {"SHOWDOWN", has_storm ? "The storm closes in, and a catch is final" : "Powered runners are faster now",
         palette::danger},
        showdown);
}

// The middle if it may, else the top or the bottom: the first of them that is clear of the player's characters.
Vec clear_place(const Rect& maze_area, std::span<const Rect> characters, float height, bool may_take_middle) {
    const float from_edge = std::min(0.5F, (height / 2 + 12) / maze_area.height);
    const auto clearance = [&](float down) {
        float least = maze_area.height;
        for (const Rect& character : characters) {
            least = std::min(least, std::abs(character.centre().y - maze_area.at(0, down).y) - character.height / 2);
        }
        return least - height / 2;
    };
    if (may_take_middle && clearance(0.5F) > 12) return maze_area.centre();
    const bool top_will_do = clearance(from_edge) > std::min(0.1F * maze_area.height, clearance(1 - from_edge));
    return maze_area.at(0.5F, top_will_do ? from_edge : 1 - from_edge);
}

void draw_lesson(Canvas& canvas, const Scene& scene, const Rect& maze_area, std::span<const Rect> characters,
                 float scale) {
    const std::string_view lesson = scene.options.lesson;
    if (lesson.empty()) return;
    const float size = scale < 1 ? 14 : 19;
    const float width = std::min(canvas.text_width(lesson, size), maze_area.width - 40);
    const Rect plate = Rect::around(clear_place(maze_area, characters, 2 * size, false), {width + 28, 2 * size});
    canvas.rounded_rect(plate, size, palette::night.faded(0.9F));
    canvas.rounded_outline(plate, size, 1.5F, palette::accent);
    draw_whole_line(canvas, lesson, plate.at(0, 0.5F) + Vec{14, 0}, size, width);
}

void draw_banner(Canvas& canvas, const Scene& scene, const Banner& banner, float room) {
    const float portrait = banner.portrait == no_seat ? 0 : 78;
    TextStyle title{.size = banner.title.size() == 1 ? 50.0F : 38.0F,
                    .colour = banner.colour,
                    .align = Align::centre,
                    .max_width = std::max(120.0F, room - portrait - 70),
                    .spacing = 1.5F};
    // A long name must not push the verb off the end.
    while (title.size > 18 && canvas.text_width(banner.title, title.size, title.spacing) > title.max_width)
        title.size -= 4;
    float detail_size = 16;
    while (detail_size > 9 && canvas.text_width(banner.detail, detail_size) > title.max_width) --detail_size;
    const float words = std::max(std::min(canvas.text_width(banner.title, title.size, title.spacing), title.max_width),
                                 canvas.text_width(banner.detail, detail_size));
    const Rect plate =
        Rect::around({}, {words + portrait + 56, banner.detail.empty() && portrait == 0 ? 62 : tallest_banner});

    const Canvas::Scope scope(canvas);
    canvas.fade(fading_in_and_out(banner.age, banner.duration, 0.15F));
    if (!scene.options.reduced_motion) canvas.translate({0, 24 * (1 - overshooting(progress(banner.age, 0, 0.35F)))});
    canvas.halo(plate, 18, 22, banner.colour.faded(0.35F));
    canvas.rounded_rect(plate, 18, Paint(palette::panel.faded(0.94F), palette::night.faded(0.94F)));
    canvas.rounded_outline(plate, 18, 2, banner.colour);
    canvas.text(banner.title, {portrait / 2, banner.detail.empty() ? 0.0F : -13.0F}, title);
    canvas.text(banner.detail, {portrait / 2, 24},
                {.size = detail_size, .colour = palette::text, .align = Align::centre});
    if (banner.portrait == no_seat) return;
    draw_portrait(canvas, scene.actor(banner.portrait).role, (*scene.frame.roster)[banner.portrait].colour,
                  {plate.x + 54, 0}, 35, scene.ambient_seconds);
}

}  // namespace

void draw_banners(Canvas& canvas, const Scene& scene, const Rect& maze_area, std::span<const Rect> characters,
                  float scale) {
    std::optional<Banner> banner = phase_banner(scene);
    if (banner) banner->age = scene.phase_seconds();
    const bool is_passing = !banner;
    if (is_passing) banner = passing_banner(scene);
    if (!banner) {
        draw_lesson(canvas, scene, maze_area, characters, scale);
        return;
    }
    if (is_passing) {
        canvas.rounded_outline(maze_area, 18, 5,
                               banner->colour.faded(fading_in_and_out(banner->age, banner->duration, 0.4F)));
    }
    const Vec place = clear_place(maze_area, characters, tallest_banner * scale, !is_passing);
    const Canvas::Scope scope(canvas, place, scale);
    // Play goes on beneath a passing one, and must show through.
    if (is_passing) canvas.fade(0.8F);
    draw_banner(canvas, scene, *banner, maze_area.width / scale);
    const State& state = scene.state();
    if (state.phase != Phase::cleared || scene.frame.rules.goal != LevelGoal::reach_portal) return;
    const SeatSet travellers = scene.frame.own_seats.empty() ? players_of(state) : scene.frame.own_seats;
    const bool is_low = place.y > maze_area.centre().y + 1;
    canvas.fade(progress(banner->age, 0.3F, 0.6F));
    draw_journey(canvas,
                 Rect::around({0, is_low ? -84.0F : 84.0F}, {std::min(440.0F, maze_area.width / scale - 16), 84}),
                 static_cast<float>(state.level) + eased(progress(banner->age, 1.2F, 2.8F)),
                 travellers.empty() ? 0 : (*scene.frame.roster)[*travellers.begin()].colour);
}

}  // namespace gobblenet::view
