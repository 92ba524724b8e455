#include "common/game/modes/modes.hpp"

#include "common/game/ghosts/ghost.hpp"
#include "common/game/play/spawn.hpp"

namespace gobblenet::inline game {

void adapt_to_contest(Rules& rules) {
    rules.goal = LevelGoal::endless;
    rules.lives = 1;
    rules.extra_life_score = rules.first_generated_level = rules.first_hazard_level = 0;
    rules.energizers = rules.roles_swap = true;
    rules.frenzy = rules.fruit_by_dots = rules.single_level = false;
    rules.fruit_interval = 20 * ticks_per_second;
    if (rules.release == Release::dot_counters) rules.release = Release::one_by_one;
}

SeatSet top_scorers(const World& world) {
    return leaders(world, world.players(), [](const Actor& actor) { return actor.score; });
}

void end_match(World& world, SeatSet winners) {
    world.state.winners = winners;
    world.set_phase(Phase::over, 0);
    world.emit(EventKind::match_over);
}

SeatSet in_rotation(SeatSet players, int first, int count) {
    SeatSet chosen;
    const int total = players.count();
    int index = 0;
    for (const Seat seat : players) {
        if ((index++ + total - first % total) % total < count) chosen.insert(seat);
    }
    return chosen;
}

SeatSet first_to_run(const World& world, SeatSet players, int first, int count) {
    const SeatSet people = world.people_among(players);
    return in_rotation(people, first, count) | in_rotation(players - people, first, count - people.count());
}

void deal_roles(World& world, SeatSet players, SeatSet runners) {
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (players.has(seat)) {
            world.set_role(seat, Role::none);
        } else {
            clear_seat(world, seat);
        }
    }
    // A ghost's number decides its start, so the numbers are dealt from anywhere round the table.
    const int first = world.state.random.below(std::max(players.count(), 1));
    for (int turn = 0; turn < players.count(); ++turn) {
        for (const Seat seat : in_rotation(players, first + turn, 1)) {
            Actor& player = world.actor(seat);
            if (!player.is_player()) player.control = Control::joystick;
            assign_role(world, seat, runners.has(seat) ? Role::runner : Role::ghost);
            player.score_before = player.score;
        }
    }
}

void join_as_ghost(World& world, Seat seat, bool returning) {
    Actor& actor = world.actor(seat);
    if (actor.role == Role::none) {
        assign_role(world, seat, Role::ghost);
        spawn_ghost(world, seat);
        if (returning) actor.safe_until = 0;
    }
    actor.role_since = world.state.tick;
    set_control(actor, Control::joystick);
}

void give_up_seat(World& world, Seat seat) {
    Actor& actor = world.actor(seat);
    world.state.winners.erase(seat);
    if (actor.role != Role::ghost) {
        clear_seat(world, seat);
        return;
    }
    set_control(actor, Control::computer);
    actor.score = actor.score_before = 0;
    actor.rounds_won = actor.shields = 0;
    actor.entrant = {};
    actor.owed_run = false;
}

}  // namespace gobblenet::inline game
