#include "common/game/ghosts/steering.hpp"

#include <limits>

#include "common/game/ghosts/targets.hpp"
#include "common/game/movement.hpp"
#include "common/maze/path.hpp"

namespace gobblenet::inline game {
namespace {

template <typename Cost>
Direction cheapest(Ways ways, Cost cost_of) {
    Direction best = Direction::none;
    int best_cost = std::numeric_limits<int>::max();
    for (const Direction direction : ways) {
        if (const int cost = cost_of(direction); cost < best_cost) {
            best = direction;
            best_cost = cost;
        }
    }
    return best;
}

Direction flee(Ways ways, Random& random) {
    Direction direction = draw_fright_direction(random);
    while (!ways.has(direction)) direction = clockwise(direction);
    return direction;
}

Direction steer_by_path(const Maze& maze, Tile tile, Ways ways, Tile target) {
    const std::optional<Path> path = find_path(maze, tile, maze.nearest_floor(target), ways);
    return path && path->first_step != Direction::none ? path->first_step : steer_greedily(tile, ways, target);
}

Direction steer_home(const Maze& maze, const Rules& rules, Tile tile, Ways ways) {
    if (has_greedy_eyes(maze, rules)) return steer_greedily(tile, ways, tile_of(maze.home()));
    return cheapest(maze.exits(tile), [&](Direction way) { return maze.distance_home(maze.neighbour(tile, way)); });
}

// Retro's first ghost makes for where the runner was, and looks again on getting there.
void renew_remembered_target(const State& state, const Maze& maze, const Rules& rules, Actor& ghost, Tile tile) {
    if (ghost.personality() != Personality::chaser) return;
    if (ghost.remembered_target != tile && maze.floor().has(ghost.remembered_target)) return;
    if (const Actor* runner = hunted_runner(state, maze, rules, tile)) {
        ghost.remembered_target = tile_of(runner->position);
    }
}

Direction steer_retro(State& state, const Maze& maze, const Rules& rules, Actor& ghost, Ways ways, Mood mood) {
    const Tile tile = look_ahead(ghost, maze);
    renew_remembered_target(state, maze, rules, ghost, tile);
    if (ways.count() == 1) return first_of(ways);
    std::optional<Tile> target;
    if (mood == Mood::hunting) target = hunting_target(state, maze, rules, ghost);
    if (!target) target = Tile{state.random.below(maze.width()), state.random.below(maze.height())};
    return steer_by_axis(tile, ghost.heading, ways, *target, state.random);
}

}  // namespace

Direction any_of(Ways ways, Random& random) {
    for (int skip = ways.count() > 1 ? random.below(ways.count()) : 0; skip > 0; --skip) {
        ways = ways.without(first_of(ways));
    }
    return first_of(ways);
}

Ways ghost_ways(const Maze& maze, Tile tile, Direction heading, Mood mood) {
    const Ways ways = onward_ways(maze.exits(tile), heading);
    const bool up_is_barred = mood == Mood::hunting && maze.cell(tile).no_up && ways.count() > 1;
    return up_is_barred ? ways.without(Direction::up) : ways;
}

Direction steer_greedily(Tile tile, Ways ways, Tile target) {
    return cheapest(ways, [&](Direction way) { return squared_distance(moved(tile, way), target); });
}

Direction steer_by_axis(Tile tile, Direction heading, Ways ways, Tile target, Random& random) {
    const bool horizontal = is_horizontal(heading);
    const int aside = horizontal ? target.y - tile.y : target.x - tile.x;
    if (aside != 0) {
        const Direction rising = horizontal ? Direction::down : Direction::right;
        const Direction turn = aside > 0 ? rising : opposite(rising);
        if (ways.has(turn)) return turn;
        if (ways.has(heading)) return heading;
    }
    return any_of(ways, random);
}

Direction draw_fright_direction(Random& random) {
    const int draw = random.below(8192);
    if (draw < 2064) return Direction::right;
    if (draw < 2064 + 2338) return Direction::down;
    return draw < 2064 + 2338 + 2452 ? Direction::left : Direction::up;
}

Direction choose_way(State& state, const Maze& maze, const Rules& rules, Actor& ghost, Mood mood) {
    const Tile tile = look_ahead(ghost, maze);
    const Ways ways = ghost_ways(maze, tile, ghost.heading, mood);
    if (ways.empty()) return Direction::none;
    if (mood == Mood::homing) return steer_home(maze, rules, tile, ways);
    if (rules.steering == Steering::wander) return any_of(ways, state.random);
    if (rules.steering == Steering::axis_chase) return steer_retro(state, maze, rules, ghost, ways, mood);
    // The arcade draws for every tile, in corridors too.
    if (mood == Mood::frightened) return flee(ways, state.random);
    if (ways.count() == 1) return first_of(ways);
    const Tile target = hunting_target(state, maze, rules, ghost).value_or(tile);
    if (rules.steering == Steering::pathfinding) return steer_by_path(maze, tile, ways, target);
    return steer_greedily(tile, ways, target);
}

}  // namespace gobblenet::inline game
