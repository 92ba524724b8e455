#pragma once

#include <vector>

#include "client/screens/match/local_game.hpp"
#include "common/bot/bot.hpp"

namespace gobblenet::screens {

using sync::Frame;

// Bots playing one level after another, for the title to stand on.
class Demo {
public:
    Demo();

    const Frame& frame(double seconds);

private:
    void start_next_game();

    std::vector<Bot> bots_;
    LocalGame game_;
};

}  // namespace gobblenet::screens
