// The last runner wins the round; the fallen play on as ghosts.
#include <cstdlib>

#include "common/game/modes/modes.hpp"
#include "common/game/modes/showdown.hpp"
#include "common/game/play/contact.hpp"
#include "common/game/play/spawn.hpp"
#include "common/game/storm.hpp"

namespace gobblenet::inline game {
namespace {

constexpr int rival_contact_pixels = 7;

void adapt_to_royale(Rules& rules) {
    adapt_to_contest(rules);
    rules.time_limit = royale::round_length;
    rules.power_length = rules.cramped_power_length = royale::power_length;
    rules.rounds = rules.rivals = rules.timed_energizers = rules.fruit_refills_maze = true;
}

void balance_royale_ghosts(World& world) {
    fill_with_computer_ghosts(world, world.rules.ghost_count);
}

void begin_round(World& world, SeatSet players) {
    const State& state = world.state;
    const int first = state.rotation + (state.round - 1) * royale::max_runners;
    deal_roles(world, players,
               state.sudden_death ? state.winners : first_to_run(world, players, first, royale::max_runners));
    balance_royale_ghosts(world);
    // Everyone gets one, so that nobody is out within seconds. A ghost may have brought another.
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        runner.shields = static_cast<std::uint8_t>(std::min(runner.shields + 1 + runner.entrant.handicap, max_shields));
    }
    plan_showdown(world, state.tick + timing::countdown + (state.sudden_death ? 0 : royale::before_showdown));
}

void join_royale(World& world, Seat seat, bool returning) {
    join_as_ghost(world, seat, returning);
    balance_royale_ghosts(world);
}

void leave_royale(World& world, Seat seat) {
    give_up_seat(world, seat);
    balance_royale_ghosts(world);
}

void catch_in_royale(World& world, Seat runner, Seat ghost) {
    const bool by_player = world.actor(ghost).is_player();
    world.add_score(ghost, catch_points);
    world.emit(EventKind::runner_caught, runner, by_player ? catch_points : 0, ghost);
    switch_role(world, runner, Role::ghost);
    if (by_player && world.state.tick < world.state.showdown_at) {
        switch_role(world, ghost, Role::runner);
    } else if (by_player) {
        world.actor(ghost).shields = 1;  // Something to play for, now that there is no way back.
    }
    balance_royale_ghosts(world);
}

void eat_rival(World& world, Seat hunter, Seat victim) {
    if (shield_saves(world, victim, hunter)) return;
    const int points = world.worth(hunter, world.rules.ghost_points.back());
    world.add_score(hunter, points);
    world.emit(EventKind::runner_eaten, victim, points, hunter);
    switch_role(world, victim, Role::ghost);
    balance_royale_ghosts(world);
}

// Whoever is heading into the other turns round. Of two on the same pixel going the same way, the second does.
void bounce(World& world, Seat first, Seat second, Pixel offset) {
    const Tick now = world.state.tick;
    Actor& a = world.actor(first);
    Actor& b = world.actor(second);
    if (now < a.bouncing_until && now < b.bouncing_until) return;
    const auto closing = [&](const Actor& actor) {
        return offset.x * step_x(actor.heading) + offset.y * step_y(actor.heading);
    };
    const bool a_turns = closing(a) > 0;
    const bool b_turns = closing(b) < 0 || (offset == Pixel{} && a.heading == b.heading);
    if (!a_turns && !b_turns) return;
    if (a_turns) a.heading = opposite(a.heading);
    if (b_turns) b.heading = opposite(b.heading);
    a.bouncing_until = b.bouncing_until = now + royale::bounce;
    world.emit(EventKind::bounced, first, 0, second);
}

void meet(World& world, Seat first, Seat second) {
    const State& state = world.state;
    const Actor& a = world.actor(first);
    const Actor& b = world.actor(second);
    if (!is_running(a) || !is_running(b) || is_protected(state, a) || is_protected(state, b)) return;
    const Pixel offset = world.maze.offset(a.position, b.position);
    if (std::abs(offset.x) >= rival_contact_pixels || std::abs(offset.y) >= rival_contact_pixels) return;
    const bool a_is_powered = eats_rivals(state, a);
    if (a_is_powered == eats_rivals(state, b)) {
        bounce(world, first, second, offset);
    } else if (a_is_powered) {
        eat_rival(world, first, second);
    } else {
        eat_rival(world, second, first);
    }
}

void weather_storm(World& world, Seat seat) {
    const State& state = world.state;
    Actor& runner = world.actor(seat);
    if (!in_storm(state.storm, world.maze, tile_of(runner.position))) {
        runner.lost_at = 0;
    } else if (runner.lost_at == 0 || (state.tick >= runner.lost_at && shield_saves(world, seat, no_seat))) {
        runner.lost_at = state.tick + royale::storm_grace;
    } else if (state.tick >= runner.lost_at) {
        world.emit(EventKind::lost_in_storm, seat);
        switch_role(world, seat, Role::ghost);
        balance_royale_ghosts(world);
    }
}

void finish_royale_tick(World& world) {
    State& state = world.state;
    run_showdown(world);
    for (const Seat seat : world.runners) weather_storm(world, seat);
    const bool goes_on = world.runners.count() > 1 && state.tick < state.phase_ends;
    state.showdown = goes_on && state.tick >= state.showdown_at;
    if (goes_on) return;
    if (state.sudden_death) {
        end_match(world, world.runners.empty() ? state.winners : world.runners);
        return;
    }
    const auto round_score = [](const Actor& actor) { return actor.score - actor.score_before; };
    state.winners = world.runners.count() == 1 ? world.runners : leaders(world, world.players(), round_score);
    for (const Seat seat : world.runners) world.actor(seat).shields = 0;
    for (const Seat seat : state.winners) {
        ++world.actor(seat).rounds_won;
        world.emit(EventKind::round_won, seat);
    }
    world.set_phase(Phase::round_over, timing::round_result);
}

void next_round(World& world) {
    State& state = world.state;
    const SeatSet best = leaders(world, world.players(), [](const Actor& actor) { return int{actor.rounds_won}; });
    const bool decided = best.empty() || state.round >= royale::max_rounds ||
                         world.actor(*best.begin()).rounds_won >= royale::rounds_to_win;
    if (decided && best.count() <= 1) {
        end_match(world, best);
        return;
    }
    ++state.round;
    state.sudden_death = decided;
    state.winners = decided ? best : SeatSet{};
    if (decided) world.emit(EventKind::sudden_death);
    begin_round(world, world.players());
    start_level(world, timing::countdown);
}

}  // namespace

void meet_rivals(World& world) {
    for (const Seat first : world.runners) {
        for (const Seat second : world.runners) {
            if (first < second) meet(world, first, second);
        }
    }
}

const ModeRules royale_mode{
    .minimum_players = 4,
    .scoring_edition = 2,
    .seats_have_roles = false,
    .adapt = adapt_to_royale,
    .seat_count = [](const Rules&) { return max_seats; },
    .begin = begin_round,
    .join = join_royale,
    .leave = leave_royale,
    .catch_runner = catch_in_royale,
    .finish_tick = finish_royale_tick,
    .end_pause = next_round,
};

}  // namespace gobblenet::inline game
