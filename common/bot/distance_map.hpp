#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet {

// Steps between every tile and the nearest of some sources, by flooding. Reusing one allocates nothing.
class DistanceMap {
public:
    static constexpr int unreached = 999;

    void reset(const Maze& maze) {
        maze_ = &maze;
        steps_.assign(maze.tile_count(), unreached);
        reached_.clear();
    }

    void add_source(Tile tile) { reach(tile, 0); }

    // The flood will go round this tile, unless it is a source already.
    void block(Tile tile) {
        if (at(tile) == unreached) steps_[maze_->index_of(tile)] = unreached + 1;
    }

    // Measures from the sources, over the tiles that `may_enter(tile, steps)` allows.
    template <typename Predicate>
    void flood_outward(int limit, Predicate may_enter) {
        flood(limit, [&](Tile from, Direction way, int steps) {
            if (!maze_->exits(from).has(way)) return;
            const Tile next = maze_->neighbour(from, way);
            if (may_enter(next, steps)) reach(next, steps);
        });
    }

    void flood_outward(int limit) {
        flood_outward(limit, [](Tile, int) { return true; });
    }

    // Measures toward the sources, which differs where passages are one-way.
    void flood_inward(int limit) {
        flood(limit, [&](Tile to, Direction way, int steps) {
            const Tile before = maze_->neighbour(to, way);
            if (maze_->exits(before).has(opposite(way))) reach(before, steps);
        });
    }

    // At least `unreached` if the flood did not get there.
    int at(Tile tile) const { return steps_[maze_->index_of(tile)]; }

    // Nearest first.
    std::span<const Tile> reached() const { return reached_; }

private:
    void reach(Tile tile, int steps) {
        if (at(tile) != unreached) return;
        steps_[maze_->index_of(tile)] = static_cast<std::int16_t>(steps);
        reached_.push_back(tile);
    }

    template <typename Visitor>
    void flood(int limit, Visitor visit) {
        std::size_t next = 0;
        while (next < reached_.size()) {
            const Tile tile = reached_[next++];
            const int steps = at(tile) + 1;
            if (steps > limit || steps == unreached) return;
            for (const Direction way : all_directions) visit(tile, way, steps);
        }
    }

    const Maze* maze_ = nullptr;
    std::vector<std::int16_t> steps_;
    std::vector<Tile> reached_;
};

}  // namespace gobblenet
