#pragma once

#include <cstdint>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

inline constexpr int max_maze_difficulty = 10;

struct MazeRecipe {
    std::uint64_t seed = 0;
    int width = 28;
    int height = 31;
    int difficulty = 0;    // From 0 to max_maze_difficulty; harder mazes have fewer loops and energizers.
    bool hazards = false;  // One-way passages and slow ground.
};

// The same recipe gives the same maze on every platform. Throws MazeError for a size or difficulty out of range.
Maze generate_maze(const MazeRecipe& recipe);

}  // namespace gobblenet::inline maze
