// Where each ghost wants to go.
#pragma once

#include <optional>

#include "common/game/state.hpp"

namespace gobblenet::inline game {

struct Hunt {
    Tile runner;
    Direction runner_heading = Direction::none;
    Tile own;     // The hunter's look-ahead tile.
    Tile chaser;  // The chaser's, which the flanker works from.
    Tile corner;  // The hunter's scatter target.
};

// With `overflow`, "ahead" of a runner that faces up is also as far to the left, as in the arcade.
Tile chase_target(Personality personality, const Hunt& hunt, bool overflow);

// The tile whose centre the ghost will reach next; in the house, its seat's.
Tile look_ahead(const Actor& ghost, const Maze& maze);

// The nearest runner that the ghost's team can see, or null.
const Actor* hunted_runner(const State& state, const Maze& maze, const Rules& rules, Tile from);

// For a ghost that is neither blue nor eyes. Empty where the rules send it to a random tile.
std::optional<Tile> hunting_target(const State& state, const Maze& maze, const Rules& rules, const Actor& ghost);

}  // namespace gobblenet::inline game
