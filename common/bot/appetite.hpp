// What things are worth to a runner just now, counted in dots.
#pragma once

#include <array>

#include "common/bot/distance_map.hpp"
#include "common/bot/situation.hpp"
#include "common/bot/talent.hpp"

namespace gobblenet {

struct Appetite {
    // `hunger` is how long the runner has gone without scoring. The longer, the more it dares.
    Appetite(const Situation& situation, const RunnerTalent& talent, Tick hunger);

    TileSet goals;            // What it must get to for the game to move on: dots, or open portals.
    int goals_to_finish = 0;  // How many of them end the level; 0 if it has no end.
    float goal = 1;
    float impatience = 0;  // The cost of each step before the next goal.
    float caught = 0;
    float prey = 0;
    float fruit = 0;
    std::array<float, 5> energizer{};  // By how many opponents are near.
};

}  // namespace gobblenet
