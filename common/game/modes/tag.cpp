// Catch a runner and you take their role and some of their points.
#include <algorithm>

#include "common/game/modes/modes.hpp"
#include "common/game/play/food.hpp"
#include "common/game/play/spawn.hpp"

namespace gobblenet::inline game {
namespace {

// Slower runners and sparser dots are paid more, so that the target takes as long to reach. Found with `bot-balance`.
struct Tuning {
    int dot_points;
    int clear_points;
    int first_haste;
};

constexpr std::array<Tuning, rule_set_names.size()> tunings{{
    {10, 1'200, -14},  // arcade
    {15, 1'000, -14},  // retro
    {10, 1'200, -14},  // adventure
    {35, 400, -22},    // orchard
}};

void adapt_to_tag(Rules& rules) {
    adapt_to_contest(rules);
    rules.time_limit = tag::match_length;
    rules.run_limit = tag::longest_run;
    const Tuning& tuning = tunings[static_cast<std::size_t>(rules.settings.rule_set)];
    rules.dot_points = tuning.dot_points;
    rules.clear_points = tuning.clear_points;
    rules.first_haste = tuning.first_haste;
    rules.ghost_points = {200, 400, 800, 800};
    rules.power_length = 4 * ticks_per_second;
    rules.cramped_power_length = 5 * ticks_per_second / 2;
    rules.ghosts_take_fruit = true;
    if (!rules.settings.full_sight) rules.sight_tiles = tag::sight_tiles;
}

void balance_tag_ghosts(World& world) {
    fill_with_computer_ghosts(world, world.runners.count() * tag::ghosts_per_runner);
}

// Those who have waited equally long follow the first runners in seat order.
Seat longest_waiting(const World& world, SeatSet waiting) {
    const SeatSet players = world.players();
    const SeatSet longest = leaders(world, waiting, [](const Actor& actor) { return -actor.role_since; });
    for (int count = 1; count <= players.count(); ++count) {
        const SeatSet found = longest & first_to_run(world, players, world.state.rotation, count);
        if (!found.empty()) return *found.begin();
    }
    return no_seat;
}

SeatSet waiting_for_first_run(const World& world) {
    return owed_a_run(world.state) & world.ghosts;
}

// Every person gets one run before any catcher gets the role by right.
Seat next_runner(const World& world, Seat catcher) {
    SeatSet waiting = waiting_for_first_run(world);
    if (waiting.empty()) waiting = world.players() & world.ghosts;
    return catcher != no_seat && waiting.has(catcher) ? catcher : longest_waiting(world, waiting);
}

// A first run starts on a full maze, or it would pay to open the match. Among many runners every second one does,
// since they follow each other so quickly.
bool brings_full_maze(const World& world, Seat heir) {
    const SeatSet waiting = waiting_for_first_run(world);
    return waiting.has(heir) && (tag::runners_for(world.players().count()) <= 2 || waiting.count() % 2 == 1);
}

void fill_runner_roles(World& world, Seat catcher) {
    while (world.runners.count() < tag::runners_for(world.players().count())) {
        const Seat heir = next_runner(world, catcher);
        if (heir == no_seat) break;
        if (brings_full_maze(world, heir)) refill_maze(world, no_seat);
        switch_role(world, heir, Role::runner);
        world.actor(heir).score_before = world.actor(heir).score;
    }
    balance_tag_ghosts(world);
}

// A run that a stand-in finished was not the person's own.
void count_run(Actor& runner) {
    if (runner.control == Control::joystick) runner.owed_run = false;
}

void end_run(World& world, Seat runner, Seat catcher) {
    count_run(world.actor(runner));
    switch_role(world, runner, Role::ghost);
    fill_runner_roles(world, catcher);
}

void begin_tag(World& world, SeatSet players) {
    deal_roles(world, players, first_to_run(world, players, world.state.rotation, tag::runners_for(players.count())));
    for (const Seat seat : world.people_among(players)) world.actor(seat).owed_run = true;
    balance_tag_ghosts(world);
}

void join_tag(World& world, Seat seat, bool returning) {
    join_as_ghost(world, seat, returning);
    // Nobody can keep a match from ending by joining it.
    const bool in_time = !returning && !world.state.sudden_death && !has_reached_finish(world.state, world.rules);
    world.actor(seat).owed_run = in_time && !world.actor(seat).entrant.program;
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
    end_run(world, runner, ghost);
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

// Reports are rough and come by the clock, so that they do not tell what a runner has just eaten, and so where it is.
// Neither a report nor an alarm is taken back during a run: the ghosts' view, with its lower scores, must step alike.
void report_scores(World& world) {
    State& state = world.state;
    state.alarm = state.alarm & world.runners;
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        const bool alarms =
            !state.alarm.has(seat) && runner.score >= world.rules.settings.target_score - tag::alarm_points;
        if (alarms || state.tick % tag::score_report == 0) {
            runner.score_before = std::max(runner.score_before, runner.score - runner.score % tag::score_step);
        }
        if (!alarms) continue;
        state.alarm.insert(seat);
        world.emit(EventKind::alarm, seat);
    }
}

// The match is as good as over, so whoever has had a run makes way.
void hurry_first_runs(World& world) {
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        if (runner.score >= world.rules.settings.target_score) count_run(runner);
        if (!runner.owed_run && !waiting_for_first_run(world).empty()) end_run(world, seat, no_seat);
    }
}

void decide_tag_match(World& world) {
    State& state = world.state;
    const bool time_is_up = state.tick >= state.phase_ends;
    if (!state.sudden_death) {
        if (!has_reached_finish(state, world.rules)) return;
        hurry_first_runs(world);
        if (!owed_a_run(state).empty()) return;
    }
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
        if (world.state.tick - run_began(world.state, world.actor(seat)) >= world.rules.run_limit)
            end_run(world, seat, no_seat);
    }
    report_scores(world);
    decide_tag_match(world);
}

}  // namespace

const ModeRules tag_mode{
    .minimum_players = 2,
    .scoring_edition = 2,
    .seats_have_roles = false,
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
