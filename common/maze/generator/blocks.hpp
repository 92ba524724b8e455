// The generator's first step. The maze's left half is a grid of cells, which are joined into blocks of wall; a corridor
// runs wherever two blocks meet. Corridors are thus one tile wide and never end blind.
#pragma once

#include <vector>

#include "common/maze/generator/generator.hpp"
#include "common/maze/random.hpp"

namespace gobblenet::inline maze {

// Corridor line i runs along the left of, or above, cell i. The last column of cells lies on the maze's axis.
class Blocks {
public:
    Blocks(const MazeRecipe& recipe, Random& random);

    int columns() const { return static_cast<int>(xs_.size()); }
    int rows() const { return static_cast<int>(ys_.size()) - 1; }

    // Where a cell's top left lines cross.
    Tile corner(Tile cell) const { return {xs_[cell.x], ys_[cell.y]}; }

    // Cells one step outside the grid belong to the outer wall, which each tunnel cuts into two blocks.
    int block(Tile cell) const { return blocks_[slot(cell)]; }
    bool is_outer_wall(int block) const { return block <= last_outer_block_; }
    bool is_house(int block) const { return block == last_outer_block_ + 1; }
    bool touches_axis(int block) const;

    // The corridors that leave a cell's top left corner.
    Ways ways(Tile cell) const;

    int house_row() const { return house_row_; }  // The house is this row and the next, in the last two columns.
    int start_row() const { return start_row_; }  // A corridor always crosses the axis above this row.

private:
    static constexpr int unassigned = 1 << 20;

    int slot(Tile cell) const { return (cell.y + 1) * (columns() + 1) + cell.x + 1; }
    bool is_free(Tile cell) const;
    bool would_close_start(const std::vector<Tile>& cells) const;
    int weight(const std::vector<Tile>& cells) const;
    bool corridors_are_sound() const;

    std::vector<int> choose_tunnels(Random& random) const;
    void build_outer_wall(const std::vector<int>& tunnels);
    void grow_outer_wall(const std::vector<int>& tunnels, Random& random);
    void place_shapes(Random& random);
    void try_block(std::vector<Tile> cells);
    void attach_narrow_column();
    void join_blocks(int difficulty, Random& random);
    bool try_join(int first, int second, int max_weight);

    std::vector<int> xs_;
    std::vector<int> ys_;
    std::vector<int> blocks_;
    std::vector<std::vector<Tile>> members_;  // By block; empty for the outer wall and the house.
    int first_wide_column_ = 0;  // A first column that would leave a thin wall is never a block on its own.
    int last_outer_block_ = 0;
    int house_row_ = 0;
    int start_row_ = 0;
};

// As std::shuffle, but the same on every platform.
template <typename Value>
void shuffle_with(Random& random, std::vector<Value>& values) {
    for (int count = static_cast<int>(values.size()); count > 1; --count) {
        std::swap(values[count - 1], values[random.below(count)]);
    }
}

}  // namespace gobblenet::inline maze
