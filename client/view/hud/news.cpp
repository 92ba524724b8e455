#include "client/view/hud/news.hpp"

#include "client/view/hud/hud.hpp"
#include "client/view/hud/journey.hpp"
#include "common/game/power.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::view {
namespace {

constexpr float passing_banner_seconds = 2.2F;

std::string advice_for(const Scene& scene, Role role) {
    const Rules& rules = scene.frame.rules;
    if (role == Role::ghost && !rules.roles_swap) return "Catch the runner";
    const bool is_final = scene.state().showdown && scene.state().showdown_at != 0;
    if (role == Role::ghost) return is_final ? "Catch a runner to earn a shield" : "Catch a runner to run";
    if (rules.rounds) return "Be the last one running";
    if (rules.roles_swap) return "Eat for points and don't get caught";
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
        banner.is_passing = true;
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

}  // namespace

std::optional<Banner> banner_of(const Scene& scene) {
    std::optional<Banner> banner = phase_banner(scene);
    if (!banner) return passing_banner(scene);
    banner->age = scene.phase_seconds();
    return banner;
}

}  // namespace gobblenet::view
