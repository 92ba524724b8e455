#pragma once

#include "tests/bench/bots/bot_trials.hpp"

namespace gobblenet {

// Prints how tag and royale go at every size and under every rule set, and what a handicap is worth.
// Each row plays its share of the seeds' count.
void measure_fairness(Seeds seeds);

}  // namespace gobblenet
