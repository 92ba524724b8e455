// What things are worth to a runner just now, counted in dots.
#pragma once

#include <array>

#include "common/bot/situation.hpp"
#include "common/bot/talent.hpp"

namespace gobblenet::inline bot {

// What the last few seconds have done to a runner.
struct Temper {
    Tick hunger = 0;           // How long it has gone without scoring. The longer, the more it dares.
    bool just_turned = false;  // It has only just turned back.
};

struct Valuation {
    Valuation(const Situation& situation, const RunnerTalent& talent, const Temper& temper);

    Storm storm;              // As it is, or as it is about to be.
    TileSet goals;            // What it must get to for the game to move on: dots, open portals, or rivals to eat.
    int goals_to_finish = 0;  // How many of them end the level; 0 if it has no end.
    float goal = 1;
    float impatience = 0;    // The cost of each step before the next goal.
    float turning_back = 0;  // Without this cost it would dither between routes of nearly equal worth.
    float caught = 0;
    float ghost = 0;
    float rival = 0;
    float fruit = 0;
    std::array<float, 5> energizer{};  // By how many opponents are near.
};

}  // namespace gobblenet::inline bot
