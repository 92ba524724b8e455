#include "common/game/modes/showdown.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "common/game/play/food.hpp"
#include "common/game/storm.hpp"

namespace gobblenet::inline game {
namespace {

void begin_showdown(World& world) {
    fill_maze(world);
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        runner.shields = static_cast<std::uint8_t>(std::max<int>(runner.shields, 1 + runner.entrant.handicap));
    }
}

void move_storm(World& world) {
    State& state = world.state;
    state.storm = next_storm(state, world.maze);
    const bool is_last = state.tick >= state.showdown_at + (royale::storm_moves - 1) * royale::storm_interval;
    state.storm_moves_at = is_last ? 0 : state.tick + royale::storm_interval;
    if (in_storm(state.storm, world.maze, state.drop)) state.drop_at = 0;
    change_dots(world, state.dots & clear_of(state.storm, world.maze));
    world.emit(EventKind::storm_moved);
}

// How much nearer the nearest runner is than the next, as the crow flies.
int head_start_to(const World& world, Tile tile) {
    int nearest = std::numeric_limits<int>::max();
    int second = nearest;
    for (const Seat seat : world.runners) {
        const Pixel offset = world.maze.offset(world.actor(seat).position, centre_of(tile));
        const int distance = std::abs(offset.x) + std::abs(offset.y);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return second - nearest;
}

Tile any_tile_of(const TileSet& tiles, Random& random) {
    int skip = random.below(tiles.count());
    Tile chosen;
    tiles.for_each([&](Tile tile) {
        if (skip-- == 0) chosen = tile;
    });
    return chosen;
}

// The maze's own places for energizers, until the storm is on its way; then wherever it will leave clear.
TileSet landing_places(const World& world) {
    const State& state = world.state;
    const bool is_calm = state.storm_moves_at == 0 && state.tick < state.showdown_at;
    if (is_calm && world.maze.energizers() != TileSet{}) return world.maze.energizers();
    return clear_of(next_storm(state, world.maze), world.maze);
}

// Of a few places, the one that makes the closest race.
void mark_drop(World& world) {
    constexpr int candidates = 6;
    State& state = world.state;
    const TileSet places = landing_places(world);
    state.drop = any_tile_of(places, state.random);
    for (int tried = 1; tried < candidates; ++tried) {
        const Tile tile = any_tile_of(places, state.random);
        if (head_start_to(world, tile) < head_start_to(world, state.drop)) state.drop = tile;
    }
    state.drop_at = state.tick + royale::drop_warning;
}

void run_drop(World& world) {
    State& state = world.state;
    if (state.drop_at == 0) {
        mark_drop(world);
    } else if (state.tick == state.drop_at) {
        TileSet dots = state.dots;
        dots.insert(state.drop);
        change_dots(world, dots);
        state.events.push(
            {.kind = EventKind::energizer_dropped, .tick = state.tick, .position = centre_of(state.drop)});
    } else if (state.tick + 1 == state.drop_at) {
        TileSet dots = state.dots;  // A dot left here would count as the energizer while the next tick is played.
        dots.erase(state.drop);
        change_dots(world, dots);
    }
}

}  // namespace

void plan_showdown(World& world, Tick start) {
    State& state = world.state;
    state.showdown_at = start;
    state.storm = {};
    state.storm_moves_at = state.drop_at = 0;
}

void run_showdown(World& world) {
    State& state = world.state;
    const Tick wait = state.showdown_at - state.tick;
    if (wait >= 0 && wait <= royale::storm_interval) state.storm_moves_at = state.showdown_at;
    if (wait == 0) begin_showdown(world);
    if (state.tick == state.storm_moves_at) move_storm(world);
    run_drop(world);
}

}  // namespace gobblenet::inline game
