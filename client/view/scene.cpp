#include "client/view/scene.hpp"

#include <array>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/board.hpp"
#include "common/game/power.hpp"

namespace gobblenet::view {
namespace {

struct ComputerGhost {
    std::string_view name;
    Colour colour;
};

// In the order of ghost numbers.
constexpr std::array<ComputerGhost, personality_count> usual_ghosts{{
    {"Fury", Colour::rgb(0xF0426A)},
    {"Sly", Colour::rgb(0xB583FF)},
    {"Wisp", Colour::rgb(0x5CEBD0)},
    {"Doze", Colour::rgb(0xDCE86A)},
}};
constexpr std::array<ComputerGhost, personality_count> retro_ghosts{{
    {"Blue", Colour::rgb(0x44B7FF)},
    {"Red", Colour::rgb(0xFF4B4B)},
    {"Yellow", Colour::rgb(0xF5F06A)},
    {"Grey", Colour::rgb(0xB4B8C4)},
}};

const ComputerGhost& computer_ghost(const sync::Frame& frame, Seat seat) {
    const auto& ghosts = frame.rules.targeting == Targeting::retro ? retro_ghosts : usual_ghosts;
    return ghosts[frame.state.actors[seat].ghost_number % personality_count];
}

Expression runner_expression(const State& state, const Actor& runner) {
    if (runner.status == Status::dying || state.tick < runner.bouncing_until) return Expression::dazed;
    return eats_rivals(state, runner) ? Expression::powered : Expression::normal;
}

Expression ghost_expression(const Scene& scene, const Actor& ghost) {
    if (ghost.is_eyes() || ghost.status == Status::eaten) return Expression::eyes;
    if (!ghost.blue) return Expression::normal;
    // Without flashing, the warning is one steady change of colour for the last two seconds.
    const bool warned = scene.options.reduced_motion ? fright_ticks_left(scene.state(), ghost) < 2 * ticks_per_second
                                                     : is_fright_flashing(scene.state(), scene.frame.rules, ghost);
    return warned ? Expression::flashing : Expression::frightened;
}

}  // namespace

Vec place_of(const sync::Frame& frame, Seat seat) {
    return Vec{frame.positions[seat].x, frame.positions[seat].y} + drawn_at(Pixel{});
}

bool is_on_stage(const Actor& actor) {
    return actor.role != Role::none && !actor.unknown && actor.status != Status::out;
}

float visibility_of(const sync::Frame& frame, Vec place) {
    if (!is_dark(frame)) return 1;
    float depth = 0;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& ghost = frame.state.actors[seat];
        if (ghost.role != Role::ghost) continue;
        const auto radius = static_cast<float>(sight_radius(frame.state, frame.rules, ghost));
        at_each_copy(*frame.maze, place_of(frame, seat), radius,
                     [&](Vec eye) { depth = std::max(depth, radius - (place - eye).length()); });
    }
    return progress(depth, 0, 3);
}

Colour colour_of(const sync::Frame& frame, Seat seat) {
    if (frame.state.actors[seat].is_player()) return player_colour((*frame.roster)[seat].colour);
    // Where players take turns as ghosts, colours are theirs alone.
    return frame.rules.roles_swap ? Colour::rgb(0x9296A8) : computer_ghost(frame, seat).colour;
}

std::string_view name_of(const sync::Frame& frame, Seat seat) {
    const std::string& name = (*frame.roster)[seat].name;
    return name.empty() ? computer_ghost(frame, seat).name : name;
}

Look look_of(const Scene& scene, Seat seat) {
    const Actor& actor = scene.actor(seat);
    Look look{.colour = colour_of(scene.frame, seat), .heading = actor.heading, .personality = actor.personality()};
    if (actor.is_player()) look.shape = (*scene.frame.roster)[seat].colour;
    look.crowned = wears_crown(scene.frame, seat);
    if (actor.role == Role::runner) {
        // A runner's feet and jaws keep time with the ground covered, so they stop at a wall.
        constexpr float usual_pixels_per_second = 75;
        const Vec place = place_of(scene.frame, seat);
        look.seconds = (place.x + place.y) / usual_pixels_per_second;
        look.expression = runner_expression(scene.state(), actor);
    } else {
        look.seconds = scene.seconds_since(seat * 7);
        look.expression = ghost_expression(scene, actor);
        look.hollow = !actor.is_player() && scene.frame.rules.roles_swap;
    }
    return look;
}

SeatSet players_of(const State& state) {
    SeatSet players;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state.actors[seat].is_player()) players.insert(seat);
    }
    return players;
}

int score_that_counts(const sync::Frame& frame, const Actor& actor) {
    return frame.rules.rounds && frame.state.phase != Phase::over ? actor.score - actor.score_before : actor.score;
}

std::vector<Seat> standings_of(const sync::Frame& frame) {
    std::vector<Seat> seats;
    for (const Seat seat : players_of(frame.state)) seats.push_back(seat);
    std::ranges::sort(seats, std::ranges::greater{}, [&](Seat seat) {
        const Actor& actor = frame.state.actors[seat];
        return std::array<int, 3>{actor.rounds_won, score_that_counts(frame, actor), -seat};
    });
    return seats;
}

bool wears_crown(const sync::Frame& frame, Seat seat) {
    if (!frame.rules.roles_swap) return false;
    const SeatSet leaders = leaders_of(frame.state, frame.rules);
    return leaders.count() == 1 && leaders.has(seat);
}

bool is_crowded(const sync::Frame& frame) {
    return frame.rules.roles_swap && players_of(frame.state).count() > 4;
}

}  // namespace gobblenet::view
