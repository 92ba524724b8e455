// One to four runners clear mazes together.
#include <algorithm>

#include "common/game/modes/modes.hpp"
#include "common/game/play/spawn.hpp"
#include "common/game/step.hpp"

namespace gobblenet::inline game {
namespace {

void adapt_to_classic(Rules& rules) {
    rules.roomier_maze = {};
    if (rules.settings.timed) rules.time_limit = timing::timed_game;
    // Only a game that can be won may be impossible to lose.
    rules.endless_lives = rules.settings.no_game_over && rules.single_level;
}

const Start& own_start(const World& world, Seat seat) {
    return world.maze.plan().runner_starts[world.runners.count() == 1 ? 0 : seat % runner_start_count];
}

void begin_classic(World& world, SeatSet players) {
    world.state.rejoin_lives = static_cast<std::uint8_t>(world.rules.lives);
    for (Seat seat = 0; seat < seat_count(world.rules); ++seat) {
        if (seat >= classic_runner_seats) {
            assign_role(world, seat, Role::ghost);
        } else if (players.has(seat)) {
            assign_role(world, seat, Role::runner);
        }
        if (players.has(seat)) world.actor(seat).control = Control::joystick;
    }
}

void join_classic(World& world, Seat seat, bool returning) {
    if (seat >= classic_runner_seats) {
        join_as_ghost(world, seat, returning);
        return;
    }
    Actor& runner = world.actor(seat);
    runner.control = Control::joystick;
    assign_role(world, seat, Role::runner);
    if (returning) runner.lives = world.state.rejoin_lives;
    spawn_runner(world, seat, own_start(world, seat));
    if (returning) runner.safe_until = 0;
}

void leave_classic(World& world, Seat seat) {
    const Actor& actor = world.actor(seat);
    if (actor.role == Role::runner) world.state.rejoin_lives = std::min(world.state.rejoin_lives, actor.lives);
    give_up_seat(world, seat);
}

void catch_in_classic(World& world, Seat runner, Seat ghost) {
    Actor& victim = world.actor(runner);
    world.add_score(ghost, catch_points);
    world.emit(EventKind::runner_caught, runner, world.actor(ghost).is_player() ? catch_points : 0, ghost);
    world.set_status(victim, Status::dying);
    if (victim.lives > 0 && !world.rules.endless_lives) --victim.lives;
    if (world.has_lone_runner()) world.set_phase(Phase::dying, timing::death);
}

void end_unfinished(World& world) {
    end_match(world, world.rules.single_level ? SeatSet{} : top_scorers(world));
}

bool end_if_all_are_out(World& world) {
    for (const Seat seat : world.runners) {
        if (world.actor(seat).status != Status::out) return false;
    }
    // With no runner at all the room is about to seat one.
    if (world.runners.empty()) return false;
    end_unfinished(world);
    return true;
}

void finish_classic_tick(World& world) {
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        if (runner.status != Status::dying || world.state.tick < runner.status_since + timing::respawn) continue;
        spawn_runner(world, seat, own_start(world, seat));
    }
    const bool time_is_up = world.state.phase_ends != 0 && world.state.tick >= world.state.phase_ends;
    if (!end_if_all_are_out(world) && time_is_up) end_unfinished(world);
}

void next_life(World& world) {
    for (const Seat seat : world.runners) {
        if (world.actor(seat).lives == 0) world.set_status(world.actor(seat), Status::out);
    }
    if (end_if_all_are_out(world)) return;
    world.state.shared_counter_on = world.rules.release == Release::dot_counters;
    start_life(world, timing::ready);
}

void next_level(World& world) {
    State& state = world.state;
    if (world.rules.single_level) {
        end_match(world, world.runners);
        return;
    }
    state.maze_number = maze_number_of_level(state, world.rules, ++state.level);
    for (const Seat seat : world.runners) world.actor(seat).lives = std::max<std::uint8_t>(world.actor(seat).lives, 1);
    start_level(world, timing::ready);
}

void end_classic_pause(World& world) {
    if (world.state.phase == Phase::dying) {
        next_life(world);
    } else {
        next_level(world);
    }
}

}  // namespace

const ModeRules classic_mode{
    .minimum_players = 1,
    .scoring_edition = 1,
    .seats_have_roles = true,
    .adapt = adapt_to_classic,
    .seat_count = [](const Rules& rules) { return classic_runner_seats + rules.ghost_count; },
    .begin = begin_classic,
    .join = join_classic,
    .leave = leave_classic,
    .catch_runner = catch_in_classic,
    .finish_tick = finish_classic_tick,
    .end_pause = end_classic_pause,
};

}  // namespace gobblenet::inline game
