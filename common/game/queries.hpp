// Questions about a state, for `step`, bots and drawing alike.
#pragma once

#include <algorithm>
#include <optional>

#include "common/game/state.hpp"

namespace gobblenet::inline game {

// What is left to eat on a tile.
Item item_at(const State& state, const Maze& maze, const Rules& rules, Tile tile);

int count_role(const State& state, Role role);

// Just spawned: safe and harmless.
inline bool is_protected(const State& state, const Actor& actor) {
    return state.tick < actor.safe_until;
}

// After an energizer, where power is personal. Only royale has rivals.
inline bool eats_rivals(const State& state, const Actor& runner) {
    return state.tick < runner.powered_until;
}

// A known runner in the corridors.
inline bool is_running(const Actor& actor) {
    return actor.role == Role::runner && actor.status == Status::roaming && !actor.unknown;
}

// tag
inline Tick run_began(const State& state, const Actor& runner) {
    return std::max(runner.role_since, state.life_began);
}

inline bool is_scattering(const State& state, const Rules& rules) {
    return rules.waves && state.wave % 2 == 0;
}

// Whether blue ghosts are drawn white just now, as a warning that the fright is ending.
bool is_fright_flashing(const State& state, const Rules& rules);

// The same for one ghost, whose fright may be its own.
bool is_fright_flashing(const State& state, const Rules& rules, const Actor& ghost);

// Pauses do not count.
inline Tick time_played(const State& state) {
    return state.played_before + (state.phase == Phase::playing ? state.tick - state.phase_since : 0);
}

// How long it took to win a game of one level.
std::optional<Tick> clear_time(const State& state, const Rules& rules);

// The players who are ahead, as far as this state tells: by rounds where there are rounds, else by score. Nobody leads
// before anyone has gained anything.
SeatSet leaders_of(const State& state, const Rules& rules);

// tag: the people at their joysticks whose first run has yet to end.
SeatSet owed_a_run(const State& state);

// tag: whether the clock has run out or someone has the target score.
bool has_reached_finish(const State& state, const Rules& rules);

inline bool is_waiting_for_turns(const State& state, const Rules& rules) {
    return state.phase == Phase::playing && !owed_a_run(state).empty() && has_reached_finish(state, rules);
}

// The radius in pixels within which this ghost sees. Only for rules that limit sight.
int sight_radius(const State& state, const Rules& rules, const Actor& ghost);

// Whether any ghost sees this pixel, if each saw `extra_tiles` further. Always true when sight is not limited.
bool team_sees(const State& state, const Maze& maze, const Rules& rules, Pixel pixel, int extra_tiles = 0);

// Where a ghost that `step` steers is heading for; empty while it moves at random or is in the house.
std::optional<Tile> ghost_target(const State& state, const Maze& maze, const Rules& rules, Seat seat);

}  // namespace gobblenet::inline game
