#pragma once

#include <vector>

#include "client/sync/frame.hpp"
#include "common/bot/bot.hpp"

namespace gobblenet::screens {

using sync::Frame;

// Bots playing one level after another, for the title to stand on.
class Demo {
public:
    const Frame& frame(double seconds);

private:
    void start_next_game();
    void advance();

    Frame frame_;
    State previous_;
    std::vector<Bot> bots_;
    double last_seconds_ = 0;
    double ticks_due_ = 0;
};

}  // namespace gobblenet::screens
