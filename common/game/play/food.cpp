#include "common/game/play/food.hpp"

#include <algorithm>

#include "common/game/ghosts/house.hpp"
#include "common/game/ghosts/waves.hpp"
#include "common/game/movement.hpp"
#include "common/game/power.hpp"
#include "common/game/storm.hpp"

namespace gobblenet::inline game {
namespace {

constexpr std::uint8_t dot_stall = 2;
constexpr std::uint8_t energizer_stall = 7;
constexpr std::array fruit_dots{70, 170};

TileSet scattered_dots(World& world) {
    TileSet dots;
    Tile last;
    world.maze.floor().for_each([&](Tile tile) {
        if (world.state.random.chance(world.rules.dot_chance)) dots.insert(tile);
        last = tile;
    });
    if (dots.count() == 0) dots.insert(last);
    return dots;
}

void win_level(World& world, Seat seat) {
    if (world.state.phase != Phase::playing) return;
    world.set_phase(Phase::cleared, timing::level_clear);
    world.emit(EventKind::level_cleared, seat);
}

void eat_last_dot(World& world, Seat seat) {
    if (world.rules.goal == LevelGoal::endless) {
        const int bonus = world.worth(seat, world.rules.clear_points);
        world.add_score(seat, bonus);
        refill_maze(world, seat, bonus);
    } else if (world.rules.goal == LevelGoal::reach_portal) {
        world.state.portals_open = true;
        world.emit(EventKind::portals_opened, seat);
    } else {
        win_level(world, seat);
    }
}

// Returns whether there was anything to eat.
bool eat_tile(World& world, Seat seat) {
    State& state = world.state;
    Actor& runner = world.actor(seat);
    const Tile tile = tile_of(runner.position);
    if (!state.dots.has(tile)) return false;
    const bool energizer = item_at(state, world.maze, world.rules, tile) == Item::energizer;
    state.dots.erase(tile);
    if (energizer && tile == state.drop && state.tick >= state.drop_at) state.drop_at = 0;
    runner.stall = energizer ? energizer_stall : dot_stall;
    world.add_score(seat, world.worth(seat, energizer ? world.rules.energizer_points : world.rules.dot_points));
    if (energizer) start_fright(world, seat);
    const bool counts = !energizer || world.rules.goal != LevelGoal::eat_dots;
    if (counts && ++state.dots_eaten == state.dots_total) eat_last_dot(world, seat);
    return true;
}

bool runner_takes_step(const World& world, Actor& runner) {
    if (runner.stall > 0) {
        --runner.stall;
        return false;
    }
    const Level& level = world.level();
    if (world.maze.cell(tile_of(runner.position)).terrain == Terrain::slows_everyone) {
        return takes_step(runner, Gait::slow, level.slow_ground);
    }
    if (is_powered(world.state, world.rules, runner)) {
        return takes_step(runner, Gait::fright, powered_speed(world.state, world.rules));
    }
    return takes_step(runner, Gait::normal, level.runner);
}

bool is_on_open_portal(const World& world, const Actor& runner) {
    const auto& portals = world.maze.plan().portals;
    return world.state.portals_open && std::ranges::find(portals, tile_of(runner.position)) != portals.end();
}

bool is_fruit_due(const World& world) {
    const State& state = world.state;
    if (world.rules.fruit_interval > 0) return (state.tick - state.life_began) % world.rules.fruit_interval == 0;
    return world.rules.fruit_by_dots && state.fruits_shown < fruit_dots.size() &&
           state.dots_eaten >= std::max(1, world.scaled_dots(fruit_dots[state.fruits_shown]));
}

}  // namespace

void fill_maze(World& world) {
    State& state = world.state;
    const TileSet& energizers = world.maze.energizers();
    const bool has_drop = state.drop_at != 0 && state.tick >= state.drop_at && state.dots.has(state.drop);
    state.dots = world.rules.dot_chance > 0 ? scattered_dots(world) : world.maze.dots();
    const int plain_dots = state.dots.count();
    if (world.rules.energizers) state.dots = state.dots | energizers;
    if (world.rules.timed_energizers) state.dots = state.dots ^ energizers;
    if (state.storm != Storm{}) state.dots = state.dots & clear_of(state.storm, world.maze);
    if (has_drop) state.dots.insert(state.drop);
    state.dots_total = world.rules.goal == LevelGoal::eat_dots ? plain_dots : state.dots.count();
    state.dots_eaten = 0;
}

void refill_maze(World& world, Seat cause, int bonus) {
    fill_maze(world);
    world.emit(EventKind::maze_refilled, cause, bonus);
}

void change_dots(World& world, const TileSet& dots) {
    State& state = world.state;
    state.dots = dots;
    state.dots_total = std::max(state.dots_total, dots.count());
    state.dots_eaten = state.dots_total - dots.count();
    if (dots == TileSet{}) fill_maze(world);
}

void move_runners(World& world) {
    bool anyone_ate = false;
    for (const Seat seat : world.runners) {
        Actor& runner = world.actor(seat);
        if (!is_running(runner) || !runner_takes_step(world, runner)) continue;
        world.state.hunger_held = false;
        const bool bouncing = world.state.tick < runner.bouncing_until;
        if (!bouncing && can_turn(runner, world.maze, world.rules, runner.joystick)) runner.heading = runner.joystick;
        if (!is_blocked(runner, world.maze)) {
            advance(runner, world.maze);
            try_fruit(world, seat);
            if (eat_tile(world, seat)) anyone_ate = true;
        }
        if (is_on_open_portal(world, runner)) win_level(world, seat);
    }
    // Once for all, so that the house's counters never skip the values that they wait for.
    if (anyone_ate) credit_meal(world);
}

void try_fruit(World& world, Seat seat) {
    if (world.state.fruit_until == 0) return;
    Actor& eater = world.actor(seat);
    const Pixel fruit = world.maze.plan().fruit;
    // A cut corner misses a tile's centre, so a fruit that lies there is taken anywhere in its tile.
    const bool fills_tile = fruit == centre_of(tile_of(fruit));
    if (fills_tile ? tile_of(eater.position) != tile_of(fruit) : eater.position != fruit) return;
    world.state.fruit_until = 0;
    const int points = world.worth(seat, world.level().fruit_points);
    world.add_score(seat, points);
    world.emit(EventKind::fruit_eaten, seat, points);
    if (eater.role == Role::ghost) eater.wide_sight_until = world.state.tick + tag::fruit_sight;
    if (world.rules.fruit_refills_maze) refill_maze(world, seat);
}

void remove_stale_fruit(World& world) {
    if (world.state.tick >= world.state.fruit_until) world.state.fruit_until = 0;
}

void spawn_due_fruit(World& world) {
    State& state = world.state;
    if (state.fruit_until != 0 || !is_fruit_due(world)) return;
    if (world.rules.fruit_by_dots) ++state.fruits_shown;
    // It goes at the tenth beat of a free-running one-second clock.
    state.fruit_until = (state.tick / ticks_per_second + 10) * ticks_per_second;
    world.emit(EventKind::fruit_appeared);
}

}  // namespace gobblenet::inline game
