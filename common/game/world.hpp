// What the parts of `step` work on. Nothing outside common/game includes this.
#pragma once

#include "common/game/queries.hpp"

namespace gobblenet::inline game {

struct World {
    State& state;
    const Maze& maze;
    const Rules& rules;
    SeatSet runners;
    SeatSet ghosts;

    World(State& changing, const Maze& its_maze, const Rules& its_rules)
        : state(changing), maze(its_maze), rules(its_rules) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (actor(seat).role == Role::runner) runners.insert(seat);
            if (actor(seat).role == Role::ghost) ghosts.insert(seat);
        }
    }

    Actor& actor(Seat seat) const { return state.actors[seat]; }
    const Level& level() const { return rules.level(state.level); }

    // A lone runner's death and meals of ghost stop play for everyone.
    bool has_lone_runner() const { return !rules.roles_swap && runners.count() == 1; }

    SeatSet players() const {
        SeatSet found;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (actor(seat).is_player()) found.insert(seat);
        }
        return found;
    }

    SeatSet people_among(SeatSet seats) const {
        for (const Seat seat : seats) {
            if (actor(seat).entrant.program) seats.erase(seat);
        }
        return seats;
    }

    // The arcade's dot counts are out of 244.
    int scaled_dots(int arcade_dots) const { return (arcade_dots * state.dots_total + 122) / 244; }

    void set_role(Seat seat, Role role) {
        runners.erase(seat);
        ghosts.erase(seat);
        if (role == Role::runner) runners.insert(seat);
        if (role == Role::ghost) ghosts.insert(seat);
        actor(seat).role = role;
        actor(seat).role_since = state.tick;
    }

    void set_status(Actor& changing, Status status) const {
        changing.status = status;
        changing.status_since = state.tick;
    }

    // A length of 0 has no end.
    void set_phase(Phase phase, Tick length) const {
        state.played_before = time_played(state);
        state.phase = phase;
        state.phase_since = state.tick;
        state.phase_ends = length == 0 ? 0 : state.tick + length;
    }

    // The event happens where `seat` is.
    void emit(EventKind kind, Seat seat = no_seat, int value = 0, Seat second = no_seat) const {
        const Pixel position = seat == no_seat ? Pixel{} : actor(seat).position;
        state.events.push(
            {kind, state.tick, static_cast<std::int8_t>(seat), static_cast<std::int8_t>(second), position, value});
    }

    // What a meal pays this seat.
    int worth(Seat seat, int points) const {
        return points + points * actor(seat).entrant.handicap * handicap::points_percent / 100;
    }

    void add_score(Seat seat, int points) const {
        Actor& scorer = actor(seat);
        if (!scorer.is_player()) return;
        scorer.score += points;
        if (scorer.role != Role::runner || scorer.had_extra_life) return;
        if (rules.extra_life_score == 0 || scorer.score < rules.extra_life_score) return;
        scorer.had_extra_life = true;
        ++scorer.lives;
        emit(EventKind::extra_life, seat);
    }
};

}  // namespace gobblenet::inline game
