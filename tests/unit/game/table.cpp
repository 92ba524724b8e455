#include "tests/unit/game/table.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/game/movement.hpp"
#include "common/maze/builtin.hpp"

namespace gobblenet {

SeatSet seats_of(std::initializer_list<Seat> seats) {
    SeatSet set;
    for (const Seat seat : seats) set.insert(seat);
    return set;
}

SeatSet first_seats(int count) {
    return {static_cast<std::uint16_t>((1 << count) - 1)};
}

double pace_of(const Speed& speed) {
    return static_cast<double>(std::popcount(speed.bits)) * half_steps_per_second / speed.length;
}

Table::Table(const GameSettings& settings, const Lineup& lineup, std::shared_ptr<const Maze> its_maze)
    : rules(make_rules(settings)),
      maze(its_maze ? std::move(its_maze) : builtin_maze(rules.default_maze)),
      state(new_game(*maze, rules, lineup)) {}

Actor& Table::ghost(int number) {
    for (Actor& candidate : state.actors) {
        if (candidate.role == Role::ghost && candidate.ghost_number == number) return candidate;
    }
    throw std::logic_error("there is no such ghost");
}

std::vector<Seat> Table::seats_in(Role role) const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state.actors[seat].role == role) seats.push_back(seat);
    }
    return seats;
}

void Table::run(Tick ticks) {
    for (; ticks > 0; --ticks) {
        if (const int number = next_maze_number(state, rules); number != state.maze_number) {
            maze = std::make_shared<const Maze>(generate_maze(level_recipe(rules, number, number)));
        }
        const int events_before = state.events.count;
        step(state, *maze, rules, inputs);
        inputs.commands = {};
        state.events.for_each_since(events_before, [&](const Event& event) { events.push_back(event); });
    }
}

void Table::command(Seat seat, SeatCommand command) {
    inputs.commands[seat] = command;
    run();
}

Tick Table::run_until(const std::function<bool()>& done, Tick limit) {
    Tick ticks = 0;
    for (; !done(); ++ticks) {
        if (ticks == limit) throw std::runtime_error("it did not happen in " + std::to_string(limit) + " ticks");
        run();
    }
    return ticks;
}

Tick Table::run_to(Phase phase) {
    return run_until([&] { return state.phase == phase; }, 30'000);
}

void Table::put(Seat seat, Tile tile, Direction heading) {
    Actor& placed = actor(seat);
    placed.position = centre_of(tile);
    placed.heading = placed.planned = heading;
    placed.status = Status::roaming;
    placed.on_door_step = false;
    placed.safe_until = placed.stall = 0;
}

void Table::put_on(Seat seat, Seat other) {
    const Tile tile = tile_of(actor(other).position);
    put(other, tile, first_of(maze->exits(tile)));
    put(seat, tile, actor(other).heading);
}

void Table::shield(Role role) {
    for (const Seat seat : seats_in(role)) actor(seat).safe_until = 1'000'000;
}

void Table::remove_computer_ghosts() {
    for (Actor& candidate : state.actors) {
        if (!candidate.is_player()) candidate = {};
    }
}

void Table::leave_only(std::initializer_list<Tile> dots) {
    state.dots = {};
    for (const Tile tile : dots) state.dots.insert(tile);
    state.dots_eaten = state.dots_total - state.dots.count();
}

void Table::feed(Seat runner, Tile tile) {
    const Tick safe_until = actor(runner).safe_until;
    put(runner, tile, first_of(maze->exits(tile)));
    actor(runner).safe_until = safe_until;
    const int score = actor(runner).score;
    run_until([&] { return actor(runner).score != score; }, 4);
}

void Table::feed_energizer(Seat runner) {
    Tile energizer;
    const TileSet left = rules.timed_energizers ? maze->energizers() : maze->energizers() & state.dots;
    left.for_each([&](Tile tile) { energizer = tile; });
    state.dots.insert(energizer);
    feed(runner, energizer);
}

std::vector<Event> Table::events_of(EventKind kind) const {
    std::vector<Event> found;
    std::ranges::copy_if(events, std::back_inserter(found), [&](const Event& event) { return event.kind == kind; });
    return found;
}

}  // namespace gobblenet
