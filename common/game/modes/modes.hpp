// What differs between classic, tag and royale. Each is a table of functions that `step` calls.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

struct ModeRules {
    void (*begin)(World&, SeatSet players);
    void (*join)(World&, Seat, bool returning);
    void (*leave)(World&, Seat);
    void (*catch_runner)(World&, Seat runner, Seat ghost);
    void (*finish_tick)(World&);  // After each tick of play.
    void (*end_pause)(World&);    // When `dying`, `cleared` or `round_over` runs out.
    Tick time_limit;
};

extern const ModeRules classic_mode;
extern const ModeRules tag_mode;
extern const ModeRules royale_mode;

inline const ModeRules& mode_rules(Mode mode) {
    if (mode == Mode::classic) return classic_mode;
    return mode == Mode::tag ? tag_mode : royale_mode;
}

// Royale only: runners that touch bounce apart, unless just one of them is powered.
void meet_rivals(World& world);

// Those of the seats for which the measure is highest.
template <typename Measure>
SeatSet leaders(const World& world, SeatSet seats, Measure measure) {
    SeatSet best;
    int best_value = 0;
    for (const Seat seat : seats) {
        const int value = measure(world.actor(seat));
        if (best.empty() || value > best_value) {
            best = {};
            best_value = value;
        }
        if (value == best_value) best.insert(seat);
    }
    return best;
}

SeatSet top_scorers(const World& world);
void end_match(World& world, SeatSet winners);

// `count` of the players in seat order, from the one at `first` on and round again.
SeatSet in_rotation(SeatSet players, int first, int count);

// The players who are not runners become ghosts, and the computer ghosts go.
void deal_roles(World& world, SeatSet players, SeatSet runners);

// A late player takes over the computer ghost in the seat, or starts in the house.
void join_as_ghost(World& world, Seat seat, bool returning);

// A leaving player's ghost plays on for the computer.
void give_up_seat(World& world, Seat seat);

}  // namespace gobblenet::inline game
