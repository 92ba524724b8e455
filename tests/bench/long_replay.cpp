// Writes a replay longer than any rules allow: sixteen wanderers play tag, and neither points nor time end it.
#include <algorithm>
#include <iostream>
#include <string>

#include "tests/support/recorded_match.hpp"

int main(int argc, char** argv) try {
    using namespace gobblenet;
    if (argc != 2) throw std::invalid_argument("usage: long-replay MINUTES > FILE");
    const Tick length = std::clamp(std::stoi(argv[1]), 1, 600) * 60 * ticks_per_second;

    const BotGame game({.mode = Mode::tag}, max_seats);
    State state = game.match.state();
    Random random;
    Inputs inputs;
    ReplayBuffer buffer;
    while (state.tick < length) {
        if (random.below(2) == 0) inputs.joysticks[random.below(max_seats)] = all_directions[random.below(4)];
        step(state, game.match.maze(), game.match.rules(), inputs);
        if (state.phase == Phase::playing) state.phase_ends = length + ticks_per_second;
        for (Actor& actor : state.actors) actor.score %= 1'000;
        buffer.writer().add(state, game.match.maze(), game.roster);
    }
    if (state.phase == Phase::over) throw std::logic_error("the match ended");
    std::cout << buffer.file({game.plan.settings, "Long", {}});
    return 0;
} catch (const std::exception& error) {
    std::cerr << "long-replay: " << error.what() << '\n';
    return 1;
}
