// The ways between a plan's tiles, for the code that checks or completes a plan before it becomes a Maze.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

// "64 x 64 tiles", for messages.
std::string size_limit_text();

// Throws MazeError if a maze cannot have this size.
void check_maze_size(std::int64_t width, std::int64_t height);

class Corridors : public TileGrid {
public:
    using Distances = std::vector<std::uint16_t>;  // One for each tile: steps, or Maze::unreachable.

    // Reads only the plan's size and cells. Throws MazeError if those are out of range.
    explicit Corridors(const MazePlan& plan);

    const Cell& cell(Tile tile) const { return cells_[index_of(tile)]; }
    Ways exits(Tile tile) const { return exits_[index_of(tile)]; }

    Distances distances_from(Tile start) const;
    Distances distances_to(Tile goal) const;

    // The distances from a runner's start. Throws MazeError if an item is out of reach or one-way passages trap.
    Distances tour(Tile start) const;

    // Lowers each distance to the steps from `start`, where that is less.
    void add_source(Distances& distances, Tile start) const;

private:
    void flood(Distances& distances, Tile start, std::span<const Ways> ways) const;

    std::vector<Cell> cells_;
    std::vector<Ways> exits_;
    std::vector<Ways> entrances_;  // The sides from which a tile can be entered.
};

}  // namespace gobblenet::inline maze
