#pragma once

#include "tests/bench/bots/bot_trials.hpp"

namespace gobblenet {

// Prints whether any seat, or running first, wins more than its share of tag and royale.
void measure_seats(Seeds seeds);

}  // namespace gobblenet
