#pragma once

#include "tests/bench/bots/bot_trials.hpp"

namespace gobblenet {

enum class Camp : std::uint8_t { last_dots, fruit, start };

// Runs as a bot of that skill does. As a ghost it circles its camp, and hunts like the bot only while a runner is close
// to it. On the last dots it picks one dot and guards it for as long as it lasts, since the maze cannot be cleared
// without it.
Player camper(Camp camp, Skill skill, std::uint64_t seed);

// Four normal bots, of which the first camps.
Party party_with_camper(Camp camp);

}  // namespace gobblenet
