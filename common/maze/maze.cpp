#include "common/maze/maze.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "common/maze/corridors.hpp"
#include "common/maze/placement.hpp"

namespace gobblenet::inline maze {
namespace {

int shorter_way_round(int distance, int length) {
    if (2 * distance > length) return distance - length;
    return 2 * distance < -length ? distance + length : distance;
}

}  // namespace

MazeError::MazeError(Tile tile, const std::string& cause)
    : std::runtime_error("row " + std::to_string(tile.y + 1) + ", column " + std::to_string(tile.x + 1) + ": " + cause),
      tile_(tile),
      cause_start_(std::string_view(what()).find(": ") + 2) {}

Maze::Maze(MazePlan plan) : TileGrid(plan.width, plan.height, plan.hidden_columns), plan_(std::move(plan)) {
    if (plan_.name.size() > max_maze_name_bytes) {
        throw MazeError("a maze's name has at most " + std::to_string(max_maze_name_bytes) + " bytes");
    }
    if (plan_.ghost_starts.empty()) throw MazeError("the maze has no ghost start");
    survey();
    link_tiles();
    check_placement(*this);
    find_nearest_floors();
}

void Maze::survey() {
    const Corridors corridors(plan_);
    const Tile start = tile_of(plan_.runner_starts.front().pixel);
    if (!contains(start) || !contains(tile_of(home()))) throw MazeError("a start is outside the maze");
    const Corridors::Distances from_start = corridors.tour(start);
    if (from_start[index_of(tile_of(home()))] == unreachable) {
        throw MazeError(tile_of(home()), "the ghosts start here, and no way leads here from the runner");
    }
    const Corridors::Distances to_home = corridors.distances_to(tile_of(home()));

    nodes_.resize(tile_count());
    for (int index = 0; index < tile_count(); ++index) {
        const Tile tile = tile_at(index);
        Node& node = nodes_[index];
        node.cell = corridors.cell(tile);
        if (from_start[index] == unreachable) continue;
        node.exits = corridors.exits(tile);
        node.distance_home = to_home[index];
        if (tile.x < plan_.width) floor_.insert(tile);
        if (node.cell.item == Item::dot) dots_.insert(tile);
        if (node.cell.item == Item::energizer) energizers_.insert(tile);
        for (const Direction direction : all_directions) {
            if (!node.exits.has(direction) || contains(moved(tile, direction))) continue;
            (is_horizontal(direction) ? wraps_horizontally_ : wraps_vertically_) = true;
        }
    }
}

void Maze::link_tiles() {
    for (int index = 0; index < tile_count(); ++index) {
        nodes_[index].links_from.fill(static_cast<std::uint16_t>(index));
        nodes_[index].links_to = nodes_[index].links_from;
    }
    for (int index = 0; index < tile_count(); ++index) {
        for (std::size_t way = 0; way < all_directions.size(); ++way) {
            if (!exits_at(index).has(all_directions[way])) continue;
            const int next = index_of(neighbour(tile_at(index), all_directions[way]));
            nodes_[index].links_from[way] = static_cast<std::uint16_t>(next);
            nodes_[next].links_to[way] = static_cast<std::uint16_t>(index);
        }
    }
}

// Spreads out from all the floor at once, through walls.
void Maze::find_nearest_floors() {
    std::vector<Tile> queue;
    queue.reserve(nodes_.size());
    for (int index = 0; index < tile_count(); ++index) {
        const bool reached = nodes_[index].distance_home != unreachable;
        nodes_[index].nearest_floor = static_cast<std::uint16_t>(reached ? index : unreachable);
        if (reached) queue.push_back(tile_at(index));
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Tile tile = queue[head];
        for (const Direction direction : all_directions) {
            const Tile next = moved(tile, direction);
            if (!contains(next) || nodes_[index_of(next)].nearest_floor != unreachable) continue;
            nodes_[index_of(next)].nearest_floor = nodes_[index_of(tile)].nearest_floor;
            queue.push_back(next);
        }
    }
}

Tile Maze::nearest_floor(Tile tile) const {
    const Tile inside{std::clamp(tile.x, -plan_.hidden_columns, plan_.width + plan_.hidden_columns - 1),
                      std::clamp(tile.y, 0, plan_.height - 1)};
    return tile_at(nodes_[index_of(inside)].nearest_floor);
}

Pixel Maze::offset(Pixel from, Pixel to) const {
    Pixel direct{to.x - from.x, to.y - from.y};
    if (wraps_horizontally_) direct.x = shorter_way_round(direct.x, span() * tile_size);
    if (wraps_vertically_) direct.y = shorter_way_round(direct.y, plan_.height * tile_size);
    return direct;
}

}  // namespace gobblenet::inline maze
