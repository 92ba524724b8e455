#include "common/game/ghosts/waves.hpp"

#include <algorithm>

namespace gobblenet::inline game {
namespace {

void signal_reversal(World& world) {
    if (!world.rules.waves) return;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.control != Control::joystick) ghost.must_reverse = true;
    }
}

}  // namespace

void start_fright(World& world, Seat runner) {
    State& state = world.state;
    state.fright_left = world.level().fright_half_steps;
    state.ghosts_eaten = 0;
    for (const Seat seat : world.ghosts) world.actor(seat).blue = true;
    if (world.rules.rivals) world.actor(runner).powered_until = state.tick + state.fright_left / 2;
    signal_reversal(world);
    world.emit(EventKind::energizer_eaten, runner);
}

void count_down_fright(World& world) {
    State& state = world.state;
    if (state.fright_left == 0) return;
    state.fright_left = std::ranges::any_of(state.actors, &Actor::blue) ? state.fright_left - 1 : 0;
    if (state.fright_left > 0) return;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        ghost.paid_out = false;
        if (!ghost.is_eyes()) ghost.blue = false;
    }
}

void run_wave_clock(World& world) {
    State& state = world.state;
    const Tick wave_end = world.level().wave_ends[state.wave];
    if (!world.rules.waves || state.fright_left > 0 || wave_end == 0) return;
    if (++state.wave_clock != wave_end) return;
    ++state.wave;
    signal_reversal(world);
}

}  // namespace gobblenet::inline game
