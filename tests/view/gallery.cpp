// view-gallery FOLDER [PREFIX]: saves a picture of each moment below whose name starts with PREFIX.
#include <functional>
#include <iostream>

#include "client/view/art/characters.hpp"
#include "client/view/art/palette.hpp"
#include "client/view/hud/lessons.hpp"
#include "tests/view/studio.hpp"

namespace gobblenet::view {
namespace {

using Cue = std::function<bool(const sync::Frame&)>;

struct Moment {
    std::string name;
    Casting casting;
    Cue cue;
    Tick later = 0;  // The picture is taken this long after the cue; negative for before.
    ViewOptions options{};
    int width = 1280;
    int height = 720;
    int pictures = 1;  // More make a film, at twenty a second.
    std::optional<Lesson> lesson{};
};

Cue at_tick(Tick tick) {
    return [=](const sync::Frame& frame) { return frame.state.tick >= tick; };
}

Cue on_event(EventKind kind, Seat seat = no_seat) {
    return [=](const sync::Frame& frame) {
        return std::ranges::any_of(frame.events, [&](const Event& event) {
            return event.kind == kind && (seat == no_seat || event.seat == seat);
        });
    };
}

// Mid-game, with the ghosts on the hunt.
Cue in_a_chase(Tick earliest, bool limited_sight = false) {
    return [=](const sync::Frame& frame) {
        return frame.state.tick >= earliest && frame.state.phase == Phase::playing && frame.state.fright_left == 0 &&
               frame.limited_sight == limited_sight;
    };
}

// Of someone who has learnt all the others.
std::string_view teach_only(Lesson lesson, Coach& coach, const sync::Frame& frame, bool is_banner_up) {
    std::uint32_t learnt = ~(1U << static_cast<int>(lesson));
    return coach.teach(frame, is_banner_up, learnt);
}

Moment teaching(const std::string& name, Lesson lesson, const Casting& casting, int width, int height) {
    const Cue is_due = [lesson, coach = Coach()](const sync::Frame& frame) mutable {
        return !teach_only(lesson, coach, frame, false).empty();
    };
    return {"lesson-" + name, casting, is_due, lesson == Lesson::showdown ? 150 : 20, {}, width, height, 1, lesson};
}

std::vector<Moment> moments() {
    using enum EventKind;
    const Casting solo{.skill = Skill::hard};
    const GameSettings adventure{.rule_set = RuleSet::adventure};
    const Casting tag{.settings = {.mode = Mode::tag}, .players = {0x1F}};
    const Casting ghost{.settings = tag.settings, .players = tag.players, .own_seats = {2}};
    const Casting audience{.settings = tag.settings, .players = tag.players, .own_seats = {}};
    const Casting crowd{.settings = tag.settings, .maze = "arena", .players = {0xFFFF}};
    const Casting royale{.settings = {.rule_set = RuleSet::adventure, .mode = Mode::royale}, .players = {0x3F}};
    const Casting couch{.settings = tag.settings, .players = {0xF}, .own_seats = {0xF}};
    const Cue early_swap = [](const sync::Frame& frame) {
        return on_event(became_runner, 1)(frame) && frame.state.dots.count() > 150;
    };
    return {
        {"solo-countdown", solo, at_tick(70)},
        {"solo-play", solo, on_event(fruit_appeared), 60},
        {"solo-fright", solo, on_event(ghost_eaten), 14},
        {"solo-death", {.skill = Skill::easy}, on_event(runner_caught), 145},
        {"solo-clear", solo, on_event(level_cleared), 90},
        {"solo-over", {.skill = Skill::wander}, on_event(match_over), 60},
        {"theme-retro", {.settings = {.rule_set = RuleSet::retro}}, in_a_chase(900)},
        {"theme-orchard", {.settings = {.rule_set = RuleSet::orchard}}, at_tick(400)},
        {"theme-fire", {.settings = adventure, .seed = 3}, on_event(portals_opened), 20},
        {"theme-journey", {.settings = adventure, .skill = Skill::hard}, on_event(level_cleared), 130},
        {"theme-wood", {.settings = adventure, .level = 2}, in_a_chase(900)},
        {"theme-water",
         {.settings = adventure, .recipe = MazeRecipe{.seed = 4, .difficulty = 4, .hazards = true}, .level = 3},
         in_a_chase(900)},
        {"tag-swap", ghost, on_event(became_runner, 1), 25},
        {"tag-ghost", {.settings = tag.settings, .players = {0xF}, .own_seats = {2}}, in_a_chase(700, true)},
        {"tag-sudden-death",
         {.settings = tag.settings, .players = tag.players, .own_seats = {}, .meddle = tie_for_the_lead},
         on_event(sudden_death),
         20},
        {"tag-over", tag, on_event(match_over), 70},
        {"tag-crowd", crowd, in_a_chase(500), 0, {}, 1920, 1080},
        {"royale-bounce", royale, on_event(bounced), 5},
        {"royale-power", royale, on_event(energizer_eaten), 20},
        {"royale-showdown", royale, [](const sync::Frame& frame) { return frame.state.showdown; }, 30},
        {"royale-storm", royale, [](const sync::Frame& frame) { return frame.state.storm.top > 3; }, 150},
        {"tag-alarm", audience, on_event(alarm), 30},
        {"royale-round", royale, on_event(round_won), 40},
        {"royale-long-name", {.settings = royale.settings, .players = {0x10F}}, on_event(round_won, 8), 40},
        {"watch-routes", {.own_seats = {}, .skill = Skill::easy}, in_a_chase(1100), 0, {.ghost_routes = true}},
        {"watch-director", audience, on_event(runner_caught), 170, {.camera = CameraMode::director}},
        {"phone-solo", solo, at_tick(900), 0, {}, 360, 584},
        {"phone-tag", ghost, early_swap, 25, {}, 360, 584},
        {"phone-tall", ghost, early_swap, 25, {}, 390, 792},
        {"phone-crowd", crowd, in_a_chase(500), 0, {}, 360, 584},
        {"phone-wide-crowd", crowd, in_a_chase(500), 0, {}, 844, 390},
        {"phone-wide-royale", royale, on_event(runner_caught), 8, {}, 844, 390},
        teaching("darkness", Lesson::darkness, ghost, 1280, 720),
        teaching("trails", Lesson::trails, ghost, 360, 584),
        teaching("reverse", Lesson::reverse_cooldown, ghost, 844, 390),
        teaching("showdown", Lesson::showdown, royale, 360, 584),
        {"couch-classic", {.players = {7}, .own_seats = {7}, .skill = Skill::easy}, on_event(runner_caught), 25},
        {"couch-tall", couch, on_event(runner_caught), 25, {}, 720, 1080},
        {"couch-tag", couch, on_event(runner_caught), 25},
        {"couch-royale",
         {.settings = royale.settings, .players = {0x3F}, .own_seats = {7}},
         on_event(runner_eaten, 1),
         25},
        {"size-small", tag, at_tick(900), 0, {}, 640, 480},
        {"size-tall", {.players = {0x33}, .own_seats = {3}}, at_tick(900), 0, {}, 720, 1080},
        {"size-largest-maze",
         {.settings = royale.settings, .recipe = MazeRecipe{.seed = 2, .width = 64, .height = 64}, .players = {0xFFFF}},
         at_tick(900)},
        {"film-a", {.settings = tag.settings, .players = {0xF}, .own_seats = {2}}, early_swap, -75, {}, 800, 450, 58},
        {"film-b", royale, on_event(energizer_eaten), -20, {}, 800, 450, 30},
        {"film-c",
         {.settings = adventure, .recipe = MazeRecipe{.seed = 4}, .level = 3},
         on_event(ghost_eaten),
         -45,
         {},
         800,
         450,
         30},
        {"film-d", {.settings = {.rule_set = RuleSet::orchard}}, at_tick(300), 0, {}, 800, 450, 26},
        {"size-4k", solo, at_tick(900), 0, {}, 3840, 2160},
    };
}

// Tries seeds until the cue comes, and leaves that seed in the casting.
Tick find_cue(Moment& moment) {
    for (; moment.casting.seed < 200; ++moment.casting.seed) {
        for (BotGame game(moment.casting); game.frame().state.tick < 8 * 60 * ticks_per_second; game.advance()) {
            if (moment.cue(game.frame())) return game.frame().state.tick;
        }
    }
    throw std::runtime_error(moment.name + " never happened");
}

void photograph_moment(Moment moment, const std::string& folder) {
    const Tick cue = find_cue(moment);
    BotGame game(moment.casting);
    Studio studio(moment.width, moment.height);
    if (moment.pictures > 1) studio.hold_scenery();
    Coach coach;
    const auto play_tick = [&] {
        game.advance();
        if (moment.lesson)
            moment.options.advice = teach_only(*moment.lesson, coach, game.frame(), studio.view().shows_banner());
        studio.show(game.frame(), moment.options);
    };
    for (Tick left = cue + moment.later; left > 0; --left) play_tick();
    for (int picture = 0; picture < moment.pictures; ++picture) {
        studio.save(folder + "/" + moment.name + (moment.pictures > 1 ? std::to_string(1000 + picture) : "") + ".png");
        for (Tick tick = 0; tick < ticks_per_second / 20; ++tick) play_tick();
    }
}

void photograph_icon(const std::string& file) {
    Studio studio(256, 256);
    Canvas& canvas = studio.blank_canvas();
    canvas.rect(studio.area(), Paint(Colour::rgb(0x14114A), Colour::rgb(0x4A1780)));
    canvas.glow({128, 140}, 170, Colour::rgb(0xC45CFF).faded(0.5F));
    canvas.rounded_outline(studio.area().inset(12), 46, 9, palette::accent);
    draw_runner(canvas, {128, 130}, 80, {.colour = player_colour(0), .heading = Direction::none, .seconds = 0.032F});
    studio.save(file);
}

void photograph_cast(const std::string& file) {
    Studio studio(1280, 720);
    Canvas& canvas = studio.blank_canvas();
    canvas.rect(studio.area(), palette::night);
    const auto cell = [](int column, int row) { return Vec::of(column, row) * 128 + Vec{64, 72}; };
    for (int i = 0; i < 4; ++i) {
        const Look player{.colour = player_colour(i),
                          .shape = i,
                          .heading = all_directions[i],
                          .seconds = 0.07F * static_cast<float>(i)};
        draw_runner(canvas, cell(i, 0), 40, player);
        draw_ghost(canvas, cell(i, 1), 40, player);
        draw_ghost(canvas, cell(i + 4, 1), 40,
                   {.colour = player_colour(i + 8),
                    .heading = all_directions[3 - i],
                    .personality = static_cast<Personality>(i)});
    }
    for (int i = 1; i <= 5; ++i) {
        const Look look{.colour = player_colour(0), .expression = static_cast<Expression>(i)};
        (i <= 2 ? draw_runner : draw_ghost)(canvas, cell(i + 3, 0), 40, look);
    }
    for (int kind = 0; kind < fruit_kind_count; ++kind) draw_fruit(canvas, kind, cell(kind, 2), 40);
    draw_orange(canvas, cell(8, 2), 30);
    draw_energizer(canvas, cell(9, 2), 26, palette::gold, 0);
    draw_portal(canvas, cell(9, 1), 36, 0);
    for (int colour = 0; colour < colour_count; ++colour) {
        const Vec top = Vec::of(colour * 78 + 54, 440);
        draw_badge(canvas, colour, top, 16);
        draw_portrait(canvas, Role::runner, colour, top + Vec{0, 65}, 30);
        draw_portrait(canvas, Role::ghost, colour, top + Vec{0, 135}, 30);
        canvas.text(player_colour_name(colour), top + Vec{0, 190}, {.align = Align::centre});
    }
    canvas.text("Gobblenet 0123456789 Zoë Søren Милан Ольга Ελένη さくら 大輔", {24, 680}, {.size = 28});
    studio.save(file);
}

}  // namespace
}  // namespace gobblenet::view

int main(int count, char** arguments) try {
    if (count < 2) throw std::runtime_error("usage: view-gallery FOLDER [PREFIX]");
    const std::string folder = arguments[1];
    const std::string prefix = count > 2 ? arguments[2] : "";
    if (std::string_view("cast").starts_with(prefix)) gobblenet::view::photograph_cast(folder + "/cast.png");
    if (std::string_view("icon").starts_with(prefix)) gobblenet::view::photograph_icon(folder + "/icon.png");
    for (const gobblenet::view::Moment& moment : gobblenet::view::moments()) {
        if (moment.name.starts_with(prefix)) gobblenet::view::photograph_moment(moment, folder);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
