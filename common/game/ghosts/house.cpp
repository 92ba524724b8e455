#include "common/game/ghosts/house.hpp"

#include <cstdlib>

#include "common/game/movement.hpp"
#include "common/game/play/spawn.hpp"

namespace gobblenet::inline game {
namespace {

constexpr std::array shared_counter_dots{0, 7, 17, 32};
constexpr std::array house_clock_opens{50, 100, 150, 200, 240};
constexpr Tick one_by_one_interval = ticks_per_second;

// The same pixel, shifted sideways until it is on the line that runs through `line` in this direction.
Pixel onto_line(Pixel pixel, Pixel line, Direction direction) {
    return is_horizontal(direction) ? Pixel{pixel.x, line.y} : Pixel{line.x, pixel.y};
}

// The goal is in the same row or column.
void step_toward(Actor& ghost, Pixel goal) {
    if (goal.x != ghost.position.x) {
        ghost.heading = goal.x > ghost.position.x ? Direction::right : Direction::left;
    } else if (goal.y != ghost.position.y) {
        ghost.heading = goal.y > ghost.position.y ? Direction::down : Direction::up;
    } else {
        return;
    }
    ghost.position = moved(ghost.position, ghost.heading);
}

// Across to the door's line, then along it to the goal.
void follow_door_line(Actor& ghost, const House& house, Pixel goal) {
    const Pixel in_line = onto_line(ghost.position, house.door_step, house.exit);
    step_toward(ghost, in_line == ghost.position ? goal : in_line);
}

int distance_along(Pixel from, Pixel to, Direction direction) {
    return (to.x - from.x) * step_x(direction) + (to.y - from.y) * step_y(direction);
}

bool is_within_sway(Pixel pixel, const Start& seat, const House& house) {
    return pixel == onto_line(pixel, seat.pixel, seat.heading) &&
           std::abs(distance_along(seat.pixel, pixel, seat.heading)) <= house.bob;
}

void sway(Actor& ghost, const Start& seat, const House& house) {
    if (house.bob == 0 || !is_within_sway(ghost.position, seat, house)) return;
    if (is_horizontal(ghost.heading) != is_horizontal(seat.heading)) ghost.heading = seat.heading;
    if (distance_along(seat.pixel, ghost.position, ghost.heading) == house.bob) ghost.heading = opposite(ghost.heading);
    ghost.position = moved(ghost.position, ghost.heading);
}

void step_outside(const World& world, Actor& ghost, const House& house) {
    world.set_status(ghost, Status::roaming);
    ghost.on_door_step = true;
    // From a tile's centre it can pick any way; between two tiles it must first reach one.
    const bool centred = house.door_step == centre_of(tile_of(house.door_step));
    ghost.heading = centred ? house.exit : house.step_heading;
    ghost.planned = centred ? Direction::none : house.step_heading;
}

bool is_waiting_for_rules(const Actor& ghost) {
    return ghost.status == Status::waiting && ghost.control != Control::joystick;
}

bool never_waits(const World& world, const Actor& ghost) {
    return ghost.control == Control::joystick ||
           (world.rules.release != Release::house_clock && ghost.personality() == Personality::chaser);
}

bool is_due_out(const World& world, const Actor& ghost) {
    const State& state = world.state;
    const int rank = static_cast<int>(ghost.personality());
    if (never_waits(world, ghost)) return true;
    if (world.rules.release == Release::one_by_one) {
        return state.tick - std::max(ghost.status_since, state.life_began) >= rank * one_by_one_interval;
    }
    if (world.rules.release == Release::house_clock) {
        const auto counts = std::int64_t{state.tick - state.life_began} * 182 / (std::int64_t{10} * ticks_per_second);
        const auto clock = counts % house_clock_opens.back();
        return clock >= house_clock_opens[rank] && clock < house_clock_opens[rank + 1];
    }
    if (state.shared_counter_on) return state.shared_counter == world.scaled_dots(shared_counter_dots[rank]);
    return ghost.house_dots >= world.scaled_dots(world.level().house_dots[rank]);
}

// The last ghost is not released by the shared counter: it switches the house back to personal ones.
bool ends_shared_counter(const World& world, const Actor& ghost) {
    return world.state.shared_counter_on && ghost.personality() == Personality::drifter &&
           world.state.shared_counter == world.scaled_dots(shared_counter_dots.back());
}

}  // namespace

Start seat_of(const Actor& ghost, const Maze& maze) {
    const MazePlan& plan = maze.plan();
    const Start& start = plan.ghost_starts[ghost.ghost_number % plan.ghost_starts.size()];
    if (!plan.house || !is_floor(maze.cell(tile_of(start.pixel)).terrain)) return start;
    return {moved(plan.house->hearth, plan.house->exit, plan.house->bob), opposite(plan.house->exit)};
}

bool is_in_doorway(const Actor& ghost, const Maze& maze) {
    const std::optional<House>& house = maze.plan().house;
    if (!house || ghost.heading != house->exit) return false;
    const int short_by = distance_along(ghost.position, house->door_step, house->exit);
    return short_by > 0 && short_by < tile_size && moved(ghost.position, house->exit, short_by) == house->door_step;
}

void credit_meal(World& world) {
    if (world.rules.release != Release::dot_counters) return;
    world.state.hunger_held = true;
    if (world.state.shared_counter_on) {
        ++world.state.shared_counter;
        return;
    }
    // The arcade credits the first of the ghosts that wait in an unbroken line up to the last one.
    Actor* credited = nullptr;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (never_waits(world, ghost)) continue;
        if (ghost.status != Status::waiting) {
            credited = nullptr;
        } else if (credited == nullptr) {
            credited = &ghost;
        }
    }
    if (credited != nullptr) ++credited->house_dots;
}

void release_due_ghosts(World& world) {
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        // A player never waits, and must not leave the others stuck on the shared counter by it.
        const bool at_home = ghost.status == Status::waiting || ghost.control == Control::joystick;
        if (at_home && ends_shared_counter(world, ghost)) {
            world.state.shared_counter_on = false;
        } else if (ghost.status == Status::waiting && is_due_out(world, ghost)) {
            world.set_status(ghost, Status::leaving);
        }
    }
}

void run_hunger_clock(World& world) {
    State& state = world.state;
    if (world.rules.release != Release::dot_counters) return;
    if (state.hunger_held) state.last_meal = state.tick;
    if (state.tick - state.last_meal < world.level().idle_release) return;
    state.last_meal = state.tick;
    for (const Seat seat : world.ghosts) {
        if (is_waiting_for_rules(world.actor(seat))) {
            world.set_status(world.actor(seat), Status::leaving);
            return;
        }
    }
}

void move_housed_ghosts(World& world) {
    const std::optional<House>& house = world.maze.plan().house;
    if (!house) return;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.status == Status::waiting) {
            sway(ghost, seat_of(ghost, world.maze), *house);
        } else if (ghost.status == Status::leaving) {
            follow_door_line(ghost, *house, house->door_step);
            if (ghost.position == house->door_step) step_outside(world, ghost, *house);
        }
    }
}

void arrive_home(World& world, Actor& eyes) {
    eyes.planned = eyes.heading;
    if (world.maze.plan().house) {
        world.set_status(eyes, Status::entering);
        return;
    }
    world.set_status(eyes, Status::roaming);
    eyes.blue = false;
    eyes.safe_until = world.state.tick + timing::spawn_protection;
}

void move_into_house(World& world, Actor& eyes) {
    if (!world.maze.plan().house) return;
    const House& house = *world.maze.plan().house;
    const Start seat = seat_of(eyes, world.maze);
    const Pixel beside_hearth = onto_line(house.hearth, seat.pixel, house.exit);
    const Pixel resting_place = is_within_sway(beside_hearth, seat, house) ? beside_hearth : house.hearth;
    if (distance_along(eyes.position, house.hearth, house.exit) == 0) {
        step_toward(eyes, resting_place);
    } else {
        follow_door_line(eyes, house, house.hearth);
    }
    if (eyes.position != resting_place) return;
    eyes.blue = false;
    eyes.heading = opposite(house.exit);
    world.set_status(eyes, never_waits(world, eyes) ? Status::leaving : Status::waiting);
}

void hurry_players_out(World& world) {
    const Tick now = world.state.tick;
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.control != Control::joystick || ghost.status == Status::roaming) {
            ghost.due_out = 0;
            continue;
        }
        const bool was_eaten = ghost.status == Status::eaten || ghost.is_eyes();
        if (ghost.due_out == 0) {
            ghost.due_out = now - 1 + (was_eaten ? timing::ghost_back_in_play : timing::ghost_out_of_house);
        }
        const Tick due = ghost.due_out;
        const std::optional<House>& house = world.maze.plan().house;
        if (ghost.status == Status::eyes && now >= due - timing::spawn_protection) {
            spawn_ghost(world, seat);
            ghost.due_out = due;
        } else if (house && now >= due) {
            spawn_ghost(world, seat);
            ghost.position = house->door_step;
            step_outside(world, ghost, *house);
        }
    }
}

}  // namespace gobblenet::inline game
