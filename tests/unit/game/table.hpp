// A game that a test can set up by hand and step.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

#include "common/game/queries.hpp"
#include "common/game/step.hpp"

namespace gobblenet {

SeatSet seats_of(std::initializer_list<Seat> seats);
SeatSet first_seats(int count);

// In pixels a second.
double pace_of(const Speed& speed);

struct Table {
    // With no maze, it is the rules' own.
    explicit Table(const GameSettings& settings, const Lineup& lineup = {.players = {1}},
                   std::shared_ptr<const Maze> its_maze = nullptr);

    Actor& actor(Seat seat) { return state.actors[seat]; }
    Actor& ghost(int number);
    std::vector<Seat> seats_in(Role role) const;

    // Uses up any seat commands, and keeps the joysticks.
    void run(Tick ticks = 1);
    void command(Seat seat, SeatCommand command);

    // Returns how many ticks it took. Throws if that would be more than `limit`.
    Tick run_until(const std::function<bool()>& done, Tick limit = 3'600);
    Tick run_to(Phase phase);

    // Out in the corridors, on the centre of this tile.
    void put(Seat seat, Tile tile, Direction heading);
    void put_on(Seat seat, Seat other);

    // These keep something out of the test's way.
    void shield(Role role);
    void remove_computer_ghosts();
    void leave_only(std::initializer_list<Tile> dots);

    // Puts the runner on a tile that has something to eat, and lets it eat.
    void feed(Seat runner, Tile tile);
    void feed_energizer(Seat runner);

    std::vector<Event> events_of(EventKind kind) const;

    Rules rules;
    std::shared_ptr<const Maze> maze;
    State state;
    Inputs inputs;
    std::vector<Event> events;
};

}  // namespace gobblenet
