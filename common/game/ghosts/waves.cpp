#include "common/game/ghosts/waves.hpp"

#include <algorithm>

#include "common/game/power.hpp"

namespace gobblenet::inline game {
namespace {

void signal_reversal(World& world) {
    if (!world.rules.waves) return;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.control != Control::joystick) ghost.must_reverse = true;
    }
}

void frighten_ghosts_near(World& world, const Actor& runner) {
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.blue_until >= runner.powered_until || ghost.is_eyes() || ghost.status == Status::eaten) continue;
        const Pixel offset = world.maze.offset(ghost.position, runner.position);
        if (offset.x * offset.x + offset.y * offset.y > fright_radius * fright_radius) continue;
        if (!ghost.blue && world.rules.waves && ghost.control != Control::joystick) ghost.must_reverse = true;
        ghost.blue = true;
        ghost.blue_until = runner.powered_until;
    }
}

void calm(Actor& ghost) {
    ghost.paid_out = false;
    if (!ghost.is_eyes()) ghost.blue = false;
}

void run_personal_power(World& world) {
    for (const Seat seat : world.ghosts) {
        if (world.state.tick >= world.actor(seat).blue_until) calm(world.actor(seat));
    }
    for (const Seat seat : world.runners) {
        const Actor& runner = world.actor(seat);
        if (is_running(runner) && eats_rivals(world.state, runner)) frighten_ghosts_near(world, runner);
    }
}

}  // namespace

void start_fright(World& world, Seat runner) {
    State& state = world.state;
    state.ghosts_eaten = 0;
    if (has_personal_power(state)) {
        state.fright_left = 2 * state.power_length;
        world.actor(runner).powered_until = state.tick + state.power_length;
        frighten_ghosts_near(world, world.actor(runner));
    } else {
        state.fright_left = world.level().fright_half_steps;
        for (const Seat seat : world.ghosts) world.actor(seat).blue = true;
        signal_reversal(world);
    }
    world.emit(EventKind::energizer_eaten, runner);
}

void count_down_fright(World& world) {
    State& state = world.state;
    if (has_personal_power(state)) {
        state.fright_left = std::max(state.fright_left - 1, 0);
        run_personal_power(world);
        return;
    }
    if (state.fright_left == 0) return;
    state.fright_left = std::ranges::any_of(state.actors, &Actor::blue) ? state.fright_left - 1 : 0;
    if (state.fright_left > 0) return;
    for (const Seat seat : world.ghosts) calm(world.actor(seat));
}

void run_wave_clock(World& world) {
    State& state = world.state;
    const Tick wave_end = world.level().wave_ends[state.wave];
    const bool all_are_frightened = state.fright_left > 0 && !has_personal_power(state);
    if (!world.rules.waves || all_are_frightened || wave_end == 0) return;
    if (++state.wave_clock != wave_end) return;
    ++state.wave;
    signal_reversal(world);
}

}  // namespace gobblenet::inline game
