#include "common/maze/path.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace gobblenet::inline maze {
namespace {

constexpr int max_tile_count = (max_maze_side + 2 * max_hidden_columns) * max_maze_side;

// A step costs 1 and changes the Manhattan estimate by at most 1, so the totals of all open tiles lie within 2 of the
// lowest. Three stacks therefore do the work of a priority queue, and a tile's first visit is by a shortest path.
class Search {
public:
    Search(const Maze& maze, Tile goal) : maze_(maze), goal_(goal) {}

    std::optional<Path> run(Tile from, Ways first_steps, bool may_double_back) {
        closed_[maze_.index_of(from)] = !may_double_back;
        for (const Direction direction : last_choice_first) {
            if (first_steps.has(direction)) open(maze_.neighbour(from, direction), 1, direction);
        }
        for (int total = estimate(from); open_count_ > 0; ++total) {
            Stack& stack = stack_for(total);
            while (stack.size > 0) {
                const Entry entry = stack.entries[--stack.size];
                --open_count_;
                const Tile tile{entry.x, entry.y};
                if (tile == goal_) return Path{entry.first_step, total};
                expand(tile, total - estimate(tile), entry.first_step);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::array last_choice_first{Direction::right, Direction::down, Direction::left, Direction::up};

    struct Entry {
        std::int16_t x;
        std::uint8_t y;
        Direction first_step;
    };

    struct Stack {
        std::array<Entry, max_tile_count> entries;  // Left uninitialised: clearing it would take longer than a search.
        std::bitset<max_tile_count> has_held;
        int size = 0;
    };

    Stack& stack_for(int total) { return stacks_[total % 3]; }

    int estimate(Tile tile) const {
        int dx = std::abs(tile.x - goal_.x);
        int dy = std::abs(tile.y - goal_.y);
        if (maze_.wraps_horizontally()) dx = std::min(dx, maze_.span() - dx);
        if (maze_.wraps_vertically()) dy = std::min(dy, maze_.height() - dy);
        return dx + dy;
    }

    void open(Tile tile, int steps, Direction first_step) {
        const int index = maze_.index_of(tile);
        if (closed_[index]) return;
        Stack& stack = stack_for(steps + estimate(tile));
        if (stack.has_held[index]) return;
        stack.has_held[index] = true;
        stack.entries[stack.size++] = {static_cast<std::int16_t>(tile.x), static_cast<std::uint8_t>(tile.y),
                                       first_step};
        ++open_count_;
    }

    void expand(Tile tile, int steps, Direction first_step) {
        const int index = maze_.index_of(tile);
        if (closed_[index]) return;
        closed_[index] = true;
        const Ways exits = maze_.exits(tile);
        for (const Direction direction : last_choice_first) {
            if (exits.has(direction)) open(maze_.neighbour(tile, direction), steps + 1, first_step);
        }
    }

    const Maze& maze_;
    Tile goal_;
    std::array<Stack, 3> stacks_;
    std::bitset<max_tile_count> closed_;
    int open_count_ = 0;
};

}  // namespace

std::optional<Path> find_path(const Maze& maze, Tile from, Tile to, Ways first_steps) {
    if (!maze.reaches(from) || !maze.reaches(to)) return std::nullopt;
    if (from == to) return Path{};
    for (const Direction direction : all_directions) {
        if (!maze.exits(from).has(direction)) first_steps = first_steps.without(direction);
    }
    for (const bool may_double_back : {false, true}) {
        if (const auto path = Search(maze, to).run(from, first_steps, may_double_back)) return path;
    }
    return std::nullopt;
}

}  // namespace gobblenet::inline maze
