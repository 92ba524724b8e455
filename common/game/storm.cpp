#include "common/game/storm.hpp"

#include <algorithm>

namespace gobblenet::inline game {
namespace {

// The house, its wall and a corridor round that; and however the maze is drawn, some room round where ghosts come out.
Storm final_storm(const Maze& maze) {
    constexpr int round_house = 2;
    constexpr Pixel round_home{5 * tile_size, 3 * tile_size};
    const Pixel home = maze.home();
    Tile first = tile_of({home.x - round_home.x, home.y - round_home.y});
    Tile last = tile_of({home.x + round_home.x + 1, home.y + round_home.y + 1});  // Home may lie between two tiles.
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            if (maze.cell({x, y}).terrain != Terrain::house) continue;
            first = {std::min(first.x, x - round_house), std::min(first.y, y - round_house)};
            last = {std::max(last.x, x + round_house), std::max(last.y, y + round_house)};
        }
    }
    const auto depth = [](int tiles) { return static_cast<std::uint8_t>(std::max(tiles, 0)); };
    return {depth(first.x), depth(first.y), depth(maze.width() - 1 - last.x), depth(maze.height() - 1 - last.y)};
}

}  // namespace

TileSet clear_of(const Storm& storm, const Maze& maze) {
    TileSet clear = maze.floor();
    if (storm == Storm{}) return clear;
    maze.floor().for_each([&](Tile tile) {
        if (in_storm(storm, maze, tile)) clear.erase(tile);
    });
    return clear;
}

// Every side arrives on the last move, so a round takes as long on a large maze as on a small one.
Storm next_storm(const State& state, const Maze& maze) {
    if (state.storm_moves_at == 0) return state.storm;
    const int moved = (state.storm_moves_at - state.showdown_at) / royale::storm_interval;
    const int move = std::clamp(moved + 1, 0, royale::storm_moves);
    const auto part_of = [&](int depth) {
        return static_cast<std::uint8_t>((depth * move + royale::storm_moves - 1) / royale::storm_moves);
    };
    const Storm last = final_storm(maze);
    return {part_of(last.left), part_of(last.top), part_of(last.right), part_of(last.bottom)};
}

}  // namespace gobblenet::inline game
