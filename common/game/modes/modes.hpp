// What differs between classic, tag and royale. Each has one table, and nothing else in `step` asks for the mode.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

struct ModeRules {
    int minimum_players;
    int scoring_edition;
    bool seats_have_roles;
    void (*adapt)(Rules&);  // Makes a rule set's rules the mode's.
    int (*seat_count)(const Rules&);
    void (*begin)(World&, SeatSet players);
    void (*join)(World&, Seat, bool returning);
    void (*leave)(World&, Seat);
    void (*catch_runner)(World&, Seat runner, Seat ghost);
    void (*finish_tick)(World&);  // After each tick of play.
    void (*end_pause)(World&);    // When `dying`, `cleared` or `round_over` runs out.
};

extern const ModeRules classic_mode;
extern const ModeRules tag_mode;
extern const ModeRules royale_mode;

inline const ModeRules& mode_of(Mode mode) {
    static constexpr std::array modes{&classic_mode, &tag_mode, &royale_mode};
    static_assert(modes.size() == mode_names.size());
    return *modes[static_cast<std::size_t>(mode)];
}

inline const ModeRules& mode_of(const Rules& rules) {
    return mode_of(rules.settings.mode);
}

// Players take turns to run on one endless level. Nothing there may depend on the dot count, which tag hides.
void adapt_to_contest(Rules& rules);

// Under Rules::rivals: runners that touch bounce apart, unless just one of them is powered.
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

// The same, but people come before programs.
SeatSet first_to_run(const World& world, SeatSet players, int first, int count);

// The players who are not runners become ghosts, and the computer ghosts go.
void deal_roles(World& world, SeatSet players, SeatSet runners);

// A late player takes over the computer ghost in the seat, or starts in the house.
void join_as_ghost(World& world, Seat seat, bool returning);

// A leaving player's ghost plays on for the computer.
void give_up_seat(World& world, Seat seat);

}  // namespace gobblenet::inline game
