#include "common/game/play/spawn.hpp"

#include <algorithm>

#include "common/game/ghosts/house.hpp"
#include "common/game/movement.hpp"
#include "common/game/play/food.hpp"

namespace gobblenet::inline game {
namespace {

// Forgets all that belongs to the actor's last spell on the maze, and keeps what belongs to its player.
void place(const World& world, Actor& actor, const Start& start, Status status) {
    const Actor before = actor;
    actor = Actor{};
    actor.role = before.role;
    actor.control = before.control;
    actor.joystick = before.joystick;
    actor.ghost_number = before.ghost_number;
    actor.house_dots = before.house_dots;
    actor.role_since = before.role_since;
    actor.score = before.score;
    actor.score_before = before.score_before;
    actor.lives = before.lives;
    actor.rounds_won = before.rounds_won;
    actor.had_extra_life = before.had_extra_life;
    actor.entrant = before.entrant;
    actor.shields = before.shields;
    actor.owed_run = before.owed_run;
    actor.blue_until = before.blue_until;  // One energizer frightens a ghost only once.
    actor.spawns = static_cast<std::uint8_t>(before.spawns + 1);
    actor.position = start.pixel;
    actor.heading = start.heading;
    world.set_status(actor, status);
}

void place_ghost(const World& world, Actor& ghost, const Start& start) {
    const bool outside = is_floor(world.maze.cell(tile_of(start.pixel)).terrain);
    place(world, ghost, start, outside ? Status::roaming : Status::waiting);
    ghost.planned = start.heading;
    ghost.remembered_target = {-1, -1};
}

void protect(const World& world, Actor& actor) {
    if (world.state.phase == Phase::playing) actor.safe_until = world.state.tick + timing::spawn_protection;
}

int distance_to_nearest_ghost(const World& world, Pixel pixel) {
    const auto squared_distance_to = [&](Pixel other) {
        const Pixel offset = world.maze.offset(pixel, other);
        return offset.x * offset.x + offset.y * offset.y;
    };
    int nearest = squared_distance_to(world.maze.home());
    for (const Seat seat : world.ghosts) nearest = std::min(nearest, squared_distance_to(world.actor(seat).position));
    return nearest;
}

std::uint8_t free_ghost_number(const World& world) {
    unsigned taken = 0;
    for (const Seat seat : world.ghosts) taken |= 1U << world.actor(seat).ghost_number;
    return static_cast<std::uint8_t>(std::countr_one(taken));
}

}  // namespace

void start_level(World& world, Tick pause) {
    State& state = world.state;
    fill_maze(world);
    state.portals_open = state.shared_counter_on = false;
    state.fruits_shown = 0;
    for (Actor& actor : state.actors) actor.house_dots = 0;
    start_life(world, pause);
    world.emit(EventKind::level_started, no_seat, world.rules.rounds ? state.round : state.level);
}

void start_life(World& world, Tick pause) {
    State& state = world.state;
    const MazePlan& plan = world.maze.plan();
    world.set_phase(Phase::ready, pause);
    state.life_began = state.last_meal = state.phase_ends - 1;
    state.hunger_held = state.dots_eaten > 0;
    state.wave = state.ghosts_eaten = 0;
    state.wave_clock = state.freeze_ends = state.fruit_until = 0;
    state.fright_left = state.shared_counter = 0;
    state.trails = {};
    // The starts are not equally good, so in a contest no seat has one of its own.
    int next_start = world.rules.roles_swap ? state.random.below(std::max(world.runners.count(), 1)) : 0;
    for (const Seat seat : world.runners) {
        place_runner(world, seat, plan.runner_starts[next_start++ % world.runners.count() % runner_start_count]);
    }
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        place_ghost(world, ghost, plan.ghost_starts[ghost.ghost_number % plan.ghost_starts.size()]);
    }
}

void place_runner(World& world, Seat seat, const Start& start) {
    Actor& runner = world.actor(seat);
    place(world, runner, start, runner.lives > 0 ? Status::roaming : Status::out);
    runner.stall = 1;  // As in the arcade.
    runner.shields = std::max(runner.shields, runner.entrant.handicap);
}

void spawn_ghost(World& world, Seat seat) {
    Actor& ghost = world.actor(seat);
    place_ghost(world, ghost, seat_of(ghost, world.maze));
    protect(world, ghost);
}

void spawn_runner(World& world, Seat seat, const Start& start) {
    place_runner(world, seat, start);
    protect(world, world.actor(seat));
}

// The best of a few random tiles rather than of all, so that ghosts cannot work out where to wait.
Start start_far_from_ghosts(World& world) {
    constexpr int candidates = 12;
    Random& random = world.state.random;
    Tile best;
    int best_distance = -1;
    for (int tried = 0; tried < candidates; ++tried) {
        const Tile tile =
            world.maze.nearest_floor({random.below(world.maze.width()), random.below(world.maze.height())});
        if (const int distance = distance_to_nearest_ghost(world, centre_of(tile)); distance > best_distance) {
            best = tile;
            best_distance = distance;
        }
    }
    const Direction heading = first_of(world.maze.exits(best));
    return {centre_of(best), heading == Direction::none ? Direction::left : heading};
}

void assign_role(World& world, Seat seat, Role role) {
    Actor& actor = world.actor(seat);
    world.set_role(seat, Role::none);
    actor.ghost_number = role == Role::ghost ? free_ghost_number(world) : 0;
    actor.lives = role == Role::runner ? static_cast<std::uint8_t>(world.rules.lives) : 0;
    world.set_role(seat, role);
}

void switch_role(World& world, Seat seat, Role role) {
    if (role == Role::runner) {
        const Start start = start_far_from_ghosts(world);
        assign_role(world, seat, role);
        spawn_runner(world, seat, start);
    } else {
        world.actor(seat).shields = 0;
        assign_role(world, seat, role);
        spawn_ghost(world, seat);
    }
    const bool is_first_run = role == Role::runner && world.actor(seat).owed_run;
    world.emit(role == Role::runner ? EventKind::became_runner : EventKind::became_ghost, seat, is_first_run ? 1 : 0);
}

void clear_seat(World& world, Seat seat) {
    world.set_role(seat, Role::none);
    const std::uint8_t spawns = world.actor(seat).spawns;
    world.actor(seat) = Actor{};
    world.actor(seat).spawns = spawns;
}

void fill_with_computer_ghosts(World& world, int ghost_count) {
    // The first free seats, which keeps a snapshot's arrays short.
    for (Seat seat = 0; seat < max_seats && world.ghosts.count() < ghost_count; ++seat) {
        if (world.actor(seat).role != Role::none) continue;
        assign_role(world, seat, Role::ghost);
        spawn_ghost(world, seat);
    }
    for (const Seat seat : world.ghosts) {
        if (world.ghosts.count() > ghost_count && !world.actor(seat).is_player()) clear_seat(world, seat);
    }
}

}  // namespace gobblenet::inline game
