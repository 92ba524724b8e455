#include "common/game/step.hpp"

#include <algorithm>

#include "common/game/ghosts/ghost.hpp"
#include "common/game/ghosts/house.hpp"
#include "common/game/ghosts/waves.hpp"
#include "common/game/modes/modes.hpp"
#include "common/game/play/contact.hpp"
#include "common/game/play/food.hpp"
#include "common/game/play/spawn.hpp"

namespace gobblenet::inline game {
namespace {

bool is_pause_over(const State& state, Tick tick) {
    return state.phase != Phase::playing && state.phase != Phase::over && tick >= state.phase_ends;
}

// 0 if there is no clock.
Tick time_to_play(const State& state, const Rules& rules) {
    if (state.sudden_death) return timing::sudden_death;
    if (rules.time_limit == 0 || rules.rounds) return rules.time_limit;
    return std::max(rules.time_limit - state.played_before, 1);
}

void end_pause(World& world) {
    if (world.state.phase == Phase::ready) {
        world.set_phase(Phase::playing, time_to_play(world.state, world.rules));
    } else {
        mode_of(world.rules).end_pause(world);
    }
}

bool is_cramped(const Maze& maze) {
    constexpr int tiles_for_each_energizer = 50;
    return maze.floor().count() < tiles_for_each_energizer * maze.energizers().count();
}

void admit(Actor& actor, Entrant entrant) {
    actor.entrant = {entrant.program, std::min<std::uint8_t>(entrant.handicap, handicap::greatest)};
}

void apply_command(World& world, Seat seat, SeatCommand command, Entrant entrant) {
    if (seat >= seat_count(world.rules) || world.state.phase == Phase::over) return;
    Actor& actor = world.actor(seat);
    const ModeRules& mode = mode_of(world.rules);
    if (command == SeatCommand::join || command == SeatCommand::rejoin) {
        if (actor.is_player()) return;
        admit(actor, entrant);
        mode.join(world, seat, command == SeatCommand::rejoin);
    } else if (!actor.is_player()) {
        return;
    } else if (command == SeatCommand::leave) {
        mode.leave(world, seat);
    } else {
        set_control(actor, command == SeatCommand::stand_in ? Control::stand_in : Control::joystick);
    }
}

void apply_inputs(World& world, const Inputs& inputs) {
    if (inputs.commands != Inputs{}.commands) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            const SeatCommand command = inputs.commands[seat];
            if (command != SeatCommand::none) apply_command(world, seat, command, inputs.entrants[seat]);
        }
    }
    for (const Seat seat : world.runners) {
        if (!world.actor(seat).unknown) world.actor(seat).joystick = inputs.joysticks[seat];
    }
    for (const Seat seat : world.ghosts) {
        if (world.actor(seat).control == Control::joystick) world.actor(seat).joystick = inputs.joysticks[seat];
    }
}

// The order here and in `play` is the arcade's, and one swap changes who catches the runner.
void half_step(World& world, Decisions& decisions, bool is_first) {
    State& state = world.state;
    move_eyes(world, decisions);
    if (state.freeze_ends != 0) {
        if (is_first && state.tick >= state.freeze_ends) state.freeze_ends = 0;
        return;
    }
    if (resolve_contacts(world, ContactTest::before_moves)) return;
    move_runners(world);
    if (resolve_contacts(world, ContactTest::after_runners)) return;
    move_roaming_ghosts(world, decisions);
    count_down_fright(world);
    release_due_ghosts(world);
}

void play(World& world) {
    State& state = world.state;
    Decisions decisions;
    remove_stale_fruit(world);
    half_step(world, decisions, true);
    if (state.phase != Phase::dying) half_step(world, decisions, false);
    // After a fatal catch nothing moves, but the clocks see the tick out.
    const bool is_alive = state.phase != Phase::dying;
    run_hunger_clock(world);
    if (state.freeze_ends != 0) {
        ++state.life_began;
    } else if (is_alive && (state.tick - state.life_began) % 2 == 0) {
        move_housed_ghosts(world);
    }
    run_wave_clock(world);
    if (is_alive) spawn_due_fruit(world);
    decisions.resolve(world);
    if (is_alive) hurry_players_out(world);
    if (state.phase == Phase::playing) mode_of(world.rules).finish_tick(world);
}

}  // namespace

int seat_count(const Rules& rules) {
    return mode_of(rules).seat_count(rules);
}

int minimum_players(const Rules& rules) {
    return mode_of(rules).minimum_players;
}

bool seats_have_roles(Mode mode) {
    return mode_of(mode).seats_have_roles;
}

int scoring_edition(Mode mode) {
    return mode_of(mode).scoring_edition;
}

State new_game(const Maze& maze, const Rules& rules, const Lineup& lineup) {
    State state;
    state.random = Random::seeded(lineup.seed);
    state.level = lineup.level;
    for (const Seat seat : lineup.players) {
        if (seat < seat_count(rules)) admit(state.actors[seat], lineup.entrants[seat]);
    }
    state.power_length = is_cramped(maze) ? rules.cramped_power_length : rules.power_length;
    World world(state, maze, rules);
    const SeatSet people = world.people_among(lineup.players);
    state.rotation = lineup.rotation % std::max((people.empty() ? lineup.players : people).count(), 1);
    mode_of(world.rules).begin(world, lineup.players);
    start_level(world, timing::countdown);
    return state;
}

int maze_number_of_level(const State& state, const Rules& rules, int level) {
    return rules.first_generated_level > 0 && level >= rules.first_generated_level ? level : state.maze_number;
}

MazeRecipe level_recipe(const Rules& rules, int level, std::uint64_t seed) {
    return {.seed = seed,
            .difficulty = std::min(level - rules.first_generated_level, max_maze_difficulty),
            .hazards = level >= rules.first_hazard_level};
}

int next_maze_number(const State& state, const Rules& rules) {
    const bool level_starts = state.phase == Phase::cleared && is_pause_over(state, state.tick + 1);
    return level_starts ? maze_number_of_level(state, rules, state.level + 1) : state.maze_number;
}

void step(State& state, const Maze& maze, const Rules& rules, const Inputs& inputs) {
    World world(state, maze, rules);
    if (is_pause_over(state, ++state.tick)) end_pause(world);
    apply_inputs(world, inputs);
    if (state.phase == Phase::playing) play(world);
}

}  // namespace gobblenet::inline game
