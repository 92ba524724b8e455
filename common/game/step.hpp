// The whole game. The server, prediction and bots all advance it by the same function.
#pragma once

#include <array>
#include <cstdint>

#include "common/game/rules.hpp"
#include "common/game/state.hpp"
#include "common/maze/generator/generator.hpp"

namespace gobblenet::inline game {

enum class SeatCommand : std::uint8_t {
    none,
    join,       // In classic the seat decides the role. Otherwise a late player starts as a ghost.
    rejoin,     // A join by someone who left this match: it gives no fresh lives and no protection.
    leave,      // The seat and its score are given up.
    stand_in,   // The AI plays for the player, who keeps the seat.
    take_back,  // The player steers again.
};

struct Inputs {
    std::array<Direction, max_seats> joysticks{};
    std::array<SeatCommand, max_seats> commands{};
    std::array<Entrant, max_seats> entrants{};  // Read only with a join or a rejoin.
};

// In classic, seats 0 to 3 are runners and the rest are ghosts.
inline constexpr int classic_runner_seats = 4;

// Players may take seats from 0 up to this.
int seat_count(const Rules& rules);

// Bots fill a match up to this many players. In classic it must be a runner.
int minimum_players(const Rules& rules);

// Whether a seat decides its player's role for the whole match. Otherwise roles change hands in play.
bool seats_have_roles(Mode mode);

// Scores compare only within one edition of a mode. Raise it when a change of rules alters what a score is worth.
int scoring_edition(Mode mode);

struct Lineup {
    SeatSet players;
    std::uint64_t seed = 0;
    int rotation = 0;  // tag and royale: the first runners are the players from this one on, people first.
    int level = 1;
    std::array<Entrant, max_seats> entrants{};
};

State new_game(const Maze& maze, const Rules& rules, const Lineup& lineup);

// A level has either the maze before it or a generated one, made by this recipe.
int maze_number_of_level(const State& state, const Rules& rules, int level);
MazeRecipe level_recipe(const Rules& rules, int level, std::uint64_t seed);

// The number of the maze that the next `step` must be given. It differs from State::maze_number only on the tick that
// starts a level with a generated maze.
int next_maze_number(const State& state, const Rules& rules);

// Advances the game by one tick of 1/60 s. It allocates nothing.
void step(State& state, const Maze& maze, const Rules& rules, const Inputs& inputs);

}  // namespace gobblenet::inline game
