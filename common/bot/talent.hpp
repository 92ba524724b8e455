// What tells the skills apart. All of them think in the same way, more or less well.
#pragma once

#include "common/game/rules.hpp"

namespace gobblenet {

struct RunnerTalent {
    Tick reaction = 0;      // How long it follows a route before it looks again.
    int depth = 0;          // Of a route, in tiles.
    int width = 0;          // How many routes it weighs at a time.
    int notice_tiles = 0;   // It overlooks whoever is further away.
    int lapse_percent = 0;  // The chance, at each look, of overlooking someone near.
    float fear = 0;         // What being caught costs, in dots.
    float greed = 0;        // How much of a ghost's or a fruit's worth it plays for.
    bool saves_energizers = false;
    bool rehearses = false;
};

struct GhostTalent {
    int blunder_percent = 0;  // The chance of taking any way at a junction.
    int guesses = 0;          // How many places it keeps in mind for unseen runners.
    bool reverses = false;
    bool flanks = false;    // It leaves the direct way to a team-mate who is nearer.
    bool squeezes = false;  // Near a runner, it takes the way that leaves the least room to escape.
};

struct Talent {
    RunnerTalent runner;
    GhostTalent ghost;
};

inline constexpr Talent easy_talent{
    .runner =
        {.reaction = 20, .depth = 9, .width = 6, .notice_tiles = 7, .lapse_percent = 15, .fear = 60, .greed = 0.2F},
    .ghost = {.blunder_percent = 30, .guesses = 4}};

inline constexpr Talent normal_talent{
    .runner =
        {.reaction = 13, .depth = 14, .width = 10, .notice_tiles = 11, .lapse_percent = 6, .fear = 120, .greed = 0.5F},
    .ghost = {.blunder_percent = 10, .guesses = 16, .reverses = true, .flanks = true}};

inline constexpr Talent hard_talent{.runner = {.reaction = 5,
                                               .depth = 30,
                                               .width = 24,
                                               .notice_tiles = 40,
                                               .fear = 400,
                                               .greed = 1,
                                               .saves_energizers = true,
                                               .rehearses = true},
                                    .ghost = {.guesses = 48, .reverses = true, .flanks = true, .squeezes = true}};

}  // namespace gobblenet
