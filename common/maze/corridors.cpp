#include "common/maze/corridors.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace gobblenet::inline maze {
namespace {

std::string size_text(std::int64_t width, std::int64_t height) {
    return std::to_string(width) + " x " + std::to_string(height) + " tiles";
}

bool lets_through(const Cell& cell, Direction direction) {
    return is_floor(cell.terrain) && cell.one_way != opposite(direction);
}

void check_grid(const MazePlan& plan) {
    check_maze_size(plan.width, plan.height);
    if (plan.hidden_columns < 0 || plan.hidden_columns > max_hidden_columns) {
        throw MazeError("a maze has at most " + std::to_string(max_hidden_columns) + " hidden columns a side");
    }
    if (std::cmp_not_equal(plan.cells.size(), plan.width * plan.height)) {
        throw MazeError("the number of cells is not the maze's width times its height");
    }
    const auto is_known = [](const Cell& cell) {
        return cell.terrain <= Terrain::slows_everyone && cell.item <= Item::energizer &&
               cell.one_way <= Direction::right;
    };
    if (!std::ranges::all_of(plan.cells, is_known)) throw MazeError("the maze has a tile of an unknown kind");
}

}  // namespace

std::string size_limit_text() {
    return size_text(max_maze_side, max_maze_side);
}

void check_maze_size(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > max_maze_side) {
        throw MazeError("the maze is too large, at " + size_text(width, height) + "; the limit is " +
                        size_limit_text());
    }
    if (std::min(width, height) < min_maze_side) {
        throw MazeError("the maze is too small, at " + size_text(width, height) + "; the least is " +
                        size_text(min_maze_side, min_maze_side));
    }
}

Corridors::Corridors(const MazePlan& plan) : TileGrid(plan.width, plan.height, plan.hidden_columns) {
    check_grid(plan);
    for (auto row = plan.cells.begin(); row != plan.cells.end(); row += plan.width) {
        const bool is_tunnel = is_floor(row[0].terrain) && is_floor(row[plan.width - 1].terrain);
        const Cell beyond{.terrain = is_tunnel ? Terrain::floor : Terrain::wall};
        cells_.insert(cells_.end(), plan.hidden_columns, beyond);
        cells_.insert(cells_.end(), row, row + plan.width);
        cells_.insert(cells_.end(), plan.hidden_columns, beyond);
    }

    exits_.resize(cells_.size());
    entrances_.resize(cells_.size());
    for (int index = 0; index < tile_count(); ++index) {
        if (!is_floor(cells_[index].terrain)) continue;
        const Tile tile = tile_at(index);
        for (const Direction direction : all_directions) {
            const int next = index_of(neighbour(tile, direction));
            if (!lets_through(cells_[index], direction) || !lets_through(cells_[next], direction)) continue;
            exits_[index] = exits_[index].with(direction);
            entrances_[next] = entrances_[next].with(opposite(direction));
        }
    }
}

Corridors::Distances Corridors::distances_from(Tile start) const {
    Distances distances(cells_.size(), Maze::unreachable);
    add_source(distances, start);
    return distances;
}

Corridors::Distances Corridors::distances_to(Tile goal) const {
    Distances distances(cells_.size(), Maze::unreachable);
    flood(distances, goal, entrances_);
    return distances;
}

Corridors::Distances Corridors::tour(Tile start) const {
    if (exits(start).empty()) throw MazeError(start, "the runner starts here and has nowhere to go");
    Distances out = distances_from(start);
    const Distances back = distances_to(start);
    for (int index = 0; index < tile_count(); ++index) {
        const Item item = cells_[index].item;
        if (out[index] == Maze::unreachable && item != Item::none) {
            throw MazeError(tile_at(index), std::string(item == Item::dot ? "this dot" : "this energizer") +
                                                " cannot be reached; open a way to it or remove it");
        }
        if (out[index] != Maze::unreachable && back[index] == Maze::unreachable) {
            throw MazeError(tile_at(index), "one-way passages trap whoever gets here; turn one round or add a way out");
        }
    }
    return out;
}

void Corridors::add_source(Distances& distances, Tile start) const {
    flood(distances, start, exits_);
}

void Corridors::flood(Distances& distances, Tile start, std::span<const Ways> ways) const {
    std::vector<Tile> queue;
    queue.reserve(cells_.size());
    queue.push_back(start);
    distances[index_of(start)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Tile tile = queue[head];
        const int index = index_of(tile);
        const auto steps = static_cast<std::uint16_t>(distances[index] + 1);
        for (const Direction direction : all_directions) {
            if (!ways[index].has(direction)) continue;
            const Tile next = neighbour(tile, direction);
            if (distances[index_of(next)] <= steps) continue;
            distances[index_of(next)] = steps;
            queue.push_back(next);
        }
    }
}

}  // namespace gobblenet::inline maze
