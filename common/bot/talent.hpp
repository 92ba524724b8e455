// What tells the skills apart. All of them think in the same way, more or less well.
#pragma once

#include "common/game/rules.hpp"

namespace gobblenet::inline bot {

struct RunnerTalent {
    Tick reaction = 0;      // How long it follows a route before it looks again, if there is danger on it.
    int depth = 0;          // Of a route, in tiles.
    int width = 0;          // How many routes it weighs at a time.
    int notice_tiles = 0;   // It overlooks whoever is further away.
    int lapse_percent = 0;  // The chance, at each look, of overlooking someone near.
    float fear = 0;         // What being caught costs, in dots.
    float greed = 0;        // How much of a ghost's or a fruit's worth it plays for.
    bool cunning = false;   // It saves energizers until ghosts are near, and rehearses its routes.
};

struct GhostTalent {
    int blunder_percent = 0;  // The chance of taking any way at a junction.
    int notice_tiles = 0;     // It hunts no runner who is further away.
    int guesses = 0;          // How many places it keeps in mind for unseen runners.
    int longest_detour = 0;   // In tiles, to come at a runner from another side than a team-mate does.
    bool reverses = false;
    bool cunning = false;  // It heads runners off, and times its return from a fright.
};

struct Talent {
    RunnerTalent runner;
    GhostTalent ghost;
};

inline constexpr int whole_maze = 999;

inline constexpr Talent easy_talent{
    {.reaction = 24, .depth = 9, .width = 6, .notice_tiles = 7, .lapse_percent = 25, .fear = 60, .greed = 0.2F},
    {.blunder_percent = 55, .notice_tiles = 11, .guesses = 6, .longest_detour = 4},
};

inline constexpr Talent normal_talent{
    {.reaction = 13, .depth = 14, .width = 10, .notice_tiles = 11, .lapse_percent = 6, .fear = 120, .greed = 0.5F},
    {.blunder_percent = 15, .notice_tiles = whole_maze, .guesses = 16, .longest_detour = 16, .reverses = true},
};

inline constexpr Talent hard_talent{
    {.reaction = 7, .depth = 24, .width = 16, .notice_tiles = 40, .fear = 400, .greed = 1, .cunning = true},
    {.notice_tiles = whole_maze, .guesses = 48, .longest_detour = 30, .reverses = true, .cunning = true},
};

}  // namespace gobblenet::inline bot
