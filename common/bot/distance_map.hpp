#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet::inline bot {

// Steps between every tile and the nearest of some sources, by flooding. A flood goes on from where the last one
// stopped, so a caller need measure only as far as it must. Reusing a map allocates nothing.
class DistanceMap {
public:
    // More than any maze has tiles. Its two bytes are equal, which makes a reset one `memset`.
    static constexpr int unreached = 0x1111;

    void reset(const Maze& maze) {
        maze_ = &maze;
        steps_.resize(maze.tile_count());
        std::ranges::fill(steps_, std::int16_t{unreached});
        queue_.resize(maze.tile_count() + 1);
        expanded_ = reached_ = 0;
    }

    void add_source(Tile tile) {
        if (at(tile) != unreached) return;
        steps_[maze_->index_of(tile)] = 0;
        queue_[reached_++] = static_cast<std::uint16_t>(maze_->index_of(tile));
    }

    // The flood will go round this tile, unless it is a source already.
    void block(Tile tile) {
        if (at(tile) == unreached) steps_[maze_->index_of(tile)] = unreached + 1;
    }

    // Measures from the sources, over the tiles that `may_enter(index, steps)` allows.
    template <typename Predicate>
    void flood_outward(int limit, Predicate may_enter) {
        flood(limit, [this](int index) { return maze_->links_from(index); }, may_enter);
    }

    void flood_outward(int limit) { flood_outward(limit, anywhere); }

    // Measures toward the sources, which differs where passages are one-way.
    void flood_inward(int limit) {
        flood(limit, [this](int index) { return maze_->links_to(index); }, anywhere);
    }

    // As if no passage were one-way, so it gives no more than either of the above.
    void flood_both_ways(int limit) {
        const auto neighbours = [this](int index) {
            Maze::Links links = maze_->links_from(index);
            for (std::size_t way = 0; way < links.size(); ++way) {
                const std::uint16_t upstream = maze_->links_to(index)[(way + 2) % links.size()];
                links[way] = links[way] == index ? upstream : links[way];
            }
            return links;
        };
        flood(limit, neighbours, anywhere);
    }

    // At least `unreached` if the flood has not got there.
    int at(int index) const { return steps_[index]; }
    int at(Tile tile) const { return at(maze_->index_of(tile)); }

    int tiles_reached() const { return reached_; }
    bool is_complete() const { return expanded_ == reached_; }

private:
    static constexpr auto anywhere = [](int /*index*/, int /*steps*/) { return true; };

    // Whether a neighbour is new cannot be predicted, so each is queued without a branch and kept only if it is.
    template <typename Neighbours, typename Predicate>
    void flood(int limit, Neighbours neighbours_of, Predicate may_enter) {
        int head = expanded_;
        int tail = reached_;
        for (; head < tail && steps_[queue_[head]] < limit; ++head) {
            const int steps = steps_[queue_[head]] + 1;
            for (const std::uint16_t next : neighbours_of(queue_[head])) {
                const int is_new = int{steps_[next] == unreached} & int{may_enter(next, steps)};
                steps_[next] = static_cast<std::int16_t>(steps_[next] - is_new * (unreached - steps));
                queue_[tail] = next;
                tail += is_new;
            }
        }
        expanded_ = head;
        reached_ = tail;
    }

    const Maze* maze_ = nullptr;
    std::vector<std::int16_t> steps_;   // By index.
    std::vector<std::uint16_t> queue_;  // The tiles reached, nearest first.
    int expanded_ = 0;
    int reached_ = 0;
};

}  // namespace gobblenet::inline bot
