// Catch a runner and you take their role and some of their points.
#include <algorithm>

#include "common/game/modes/modes.hpp"
#include "common/game/spawn.hpp"

namespace gobblenet::inline game {
namespace {

void adapt_to_tag(Rules& rules) {
    adapt_to_contest(rules);
    rules.time_limit = tag::match_length;
    rules.clear_points = tag::clear_points;
    rules.ghosts_take_fruit = true;
    if (!rules.settings.full_sight) rules.sight_tiles = tag::sight_tiles;
}

int runners_for(SeatSet players) {
    return (players.count() + tag::players_per_runner - 1) / tag::players_per_runner;
}

void balance_tag_ghosts(World& world) {
    fill_with_computer_ghosts(world, world.runners.count() * tag::ghosts_per_runner);
}

// Those who have waited equally long follow the first runners in seat order.
Seat longest_waiting(const World& world) {
    const SeatSet players = world.players();
    const SeatSet longest =
        leaders(world, players & world.ghosts, [](const Actor& actor) { return -actor.role_since; });
    for (int turn = 0; turn < players.count(); ++turn) {
        const Seat seat = *in_rotation(players, world.state.rotation + turn, 1).begin();
        if (longest.has(seat)) return seat;
    }
    return no_seat;
}

void fill_runner_roles(World& world, Seat first_in_line) {
    while (world.runners.count() < runners_for(world.players())) {
        const Seat heir = first_in_line != no_seat ? first_in_line : longest_waiting(world);
        if (heir == no_seat) break;
        first_in_line = no_seat;
        switch_role(world, heir, Role::runner);
        world.actor(heir).score_before = world.actor(heir).score;
    }
    balance_tag_ghosts(world);
}

void end_run(World& world, Seat runner, Seat heir) {
    switch_role(world, runner, Role::ghost);
    fill_runner_roles(world, heir);
}

void begin_tag(World& world, SeatSet players) {
    deal_roles(world, players, in_rotation(players, world.state.rotation, runners_for(players)));
    balance_tag_ghosts(world);
}

void join_tag(World& world, Seat seat, bool returning) {
    join_as_ghost(world, seat, returning);
    if (world.runners.empty()) fill_runner_roles(world, no_seat);
    balance_tag_ghosts(world);
}

void leave_tag(World& world, Seat seat) {
    const bool was_running = world.runners.has(seat);
    give_up_seat(world, seat);
    if (was_running) fill_runner_roles(world, no_seat);
    balance_tag_ghosts(world);
}

void catch_in_tag(World& world, Seat runner, Seat ghost) {
    const int taken = std::min(catch_points, world.actor(runner).score);
    world.actor(runner).score -= taken;
    world.add_score(ghost, taken);
    world.emit(EventKind::runner_caught, runner, taken, ghost);
    end_run(world, runner, world.actor(ghost).is_player() ? ghost : no_seat);
}

void lay_trails(World& world) {
    State& state = world.state;
    TileSet& trail = state.trails[state.tick / tag::trail_age % 2];
    if (state.tick % tag::trail_age == 0) trail = {};
    for (const Seat seat : world.runners) {
        const Tile tile = tile_of(world.actor(seat).position);
        if (is_running(world.actor(seat)) && world.maze.floor().has(tile)) trail.insert(tile);
    }
}

bool has_anyone_reached_target(const World& world) {
    return std::ranges::any_of(world.state.actors,
                               [&](const Actor& actor) { return actor.score >= world.rules.settings.target_score; });
}

void decide_tag_match(World& world) {
    State& state = world.state;
    const bool time_is_up = state.tick >= state.phase_ends;
    if (!time_is_up && !state.sudden_death && !has_anyone_reached_target(world)) return;
    const SeatSet best = top_scorers(world);
    if (best.count() <= 1 || (state.sudden_death && time_is_up)) {
        end_match(world, best);
    } else if (!state.sudden_death) {
        state.sudden_death = true;
        state.phase_ends = state.tick + timing::sudden_death;
        world.emit(EventKind::sudden_death);
    }
}

void finish_tag_tick(World& world) {
    if (world.rules.sight_tiles > 0) lay_trails(world);
    for (const Seat seat : world.runners) {
        const Tick began = std::max(world.actor(seat).role_since, world.state.life_began);
        if (world.state.tick - began >= tag::longest_run) end_run(world, seat, no_seat);
    }
    decide_tag_match(world);
}

}  // namespace

const ModeRules tag_mode{
    .minimum_players = 2,
    .adapt = adapt_to_tag,
    .seat_count = [](const Rules&) { return max_seats; },
    .begin = begin_tag,
    .join = join_tag,
    .leave = leave_tag,
    .catch_runner = catch_in_tag,
    .finish_tick = finish_tag_tick,
    .end_pause = [](World&) {},
};

}  // namespace gobblenet::inline game
