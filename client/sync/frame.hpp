#pragma once

#include <array>
#include <memory>
#include <vector>

#include "common/game/roster.hpp"
#include "common/game/state.hpp"

namespace gobblenet::sync {

// A position in maze pixels, between the simulation's whole ones.
struct Point {
    float x = 0;
    float y = 0;
};

// One instant of a match, ready to draw. Players, spectators and replays all yield the same thing.
struct Frame {
    int match = 0;  // Changes with each match.
    std::shared_ptr<const Maze> maze;
    std::shared_ptr<const Roster> roster;
    Rules rules;
    State state;
    double tick = 0;                           // With its fraction; drive animation by it.
    std::array<Point, max_seats> positions{};  // Interpolated and smoothed; draw actors here.
    SeatSet own_seats;
    bool limited_sight = false;  // The state is the ghost team's view: draw only what is within sight_radius.
    bool paused = false;
    Tick delay = 0;  // How far behind the match the server keeps this spectator.

    // New since the previous frame. Each is given once, to be heard and animated.
    std::vector<Event> events;
    int dots_eaten = 0;
};

}  // namespace gobblenet::sync
