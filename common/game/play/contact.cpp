#include "common/game/play/contact.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "common/game/modes/modes.hpp"

namespace gobblenet::inline game {
namespace {

enum class Touch : std::uint8_t { none, graze, hit };

Touch touch_between(const World& world, const Actor& runner, const Actor& ghost) {
    if (world.rules.contact == Contact::within_ten_pixels) {
        if (ghost.status != Status::roaming) return Touch::none;
        const Pixel offset = world.maze.offset(runner.position, ghost.position);
        return std::abs(offset.x) < 10 && std::abs(offset.y) < 10 ? Touch::hit : Touch::none;
    }
    if (tile_of(runner.position) == tile_of(ghost.position) && ghost.status == Status::roaming && !ghost.on_door_step) {
        return Touch::hit;
    }
    // During a fright the arcade has a second, lopsided test, which reaches into the doorway.
    if (world.state.fright_left == 0 || (ghost.status != Status::roaming && ghost.status != Status::leaving)) {
        return Touch::none;
    }
    const int below = ghost.position.y - runner.position.y;
    const int left = runner.position.x - ghost.position.x;
    return below >= 0 && below <= 3 && left >= 0 && left <= 3 ? Touch::graze : Touch::none;
}

// Of several ghosts, the one for which this is greatest counts. Classic takes the last seat, as the arcade does.
// Elsewhere a catch changes roles, so it goes to the nearest, then to a player, then to whoever has waited longest.
auto precedence(const World& world, const Actor& runner, Seat seat, Touch touch) {
    if (!world.rules.roles_swap) return std::tuple{touch, 0, false, Tick{0}, seat};
    const Actor& ghost = world.actor(seat);
    const Pixel offset = world.maze.offset(runner.position, ghost.position);
    return std::tuple{touch, -offset.x * offset.x - offset.y * offset.y, ghost.is_player(), -ghost.role_since, seat};
}

Seat touching_ghost(const World& world, const Actor& runner, ContactTest test) {
    const bool skip_computers = test == ContactTest::after_runners && world.rules.pass_through;
    Seat found = no_seat;
    Touch found_touch = Touch::none;
    for (const Seat seat : world.ghosts) {
        const Actor& ghost = world.actor(seat);
        if (skip_computers && ghost.control != Control::joystick) continue;
        const Touch touch = touch_between(world, runner, ghost);
        if (touch == Touch::none || ghost.unknown || is_protected(world.state, ghost)) continue;
        if (found == no_seat ||
            precedence(world, runner, seat, touch) > precedence(world, runner, found, found_touch)) {
            found = seat;
            found_touch = touch;
        }
    }
    return found;
}

void eat_ghost(World& world, Seat eater, Seat eaten) {
    State& state = world.state;
    Actor& ghost = world.actor(eaten);
    const auto& chain = world.rules.ghost_points;
    int points = 0;
    if (!ghost.paid_out) {
        points = world.worth(eater, chain[std::min<std::size_t>(state.ghosts_eaten, chain.size() - 1)]);
        if (state.ghosts_eaten < chain.size()) ++state.ghosts_eaten;
    }
    ghost.paid_out = world.rules.ghost_scores_once;
    if (ghost.control == Control::joystick) ghost.planned = Direction::none;
    world.set_status(ghost, Status::eaten);
    world.emit(EventKind::ghost_eaten, eater, points, eaten);
    world.add_score(eater, points);
    if (world.has_lone_runner()) state.freeze_ends = state.tick + timing::ghost_eaten_freeze;
}

}  // namespace

bool shield_saves(World& world, Seat victim, Seat hunter) {
    Actor& saved = world.actor(victim);
    if (saved.shields == 0) return false;
    --saved.shields;
    saved.safe_until = world.state.tick + timing::spawn_protection;
    world.emit(EventKind::shield_broke, victim, 0, hunter);
    return true;
}

bool resolve_contacts(World& world, ContactTest test) {
    // A level is won from the moment of the last meal, whatever else the tick holds.
    if (world.state.phase != Phase::playing) return false;
    for (const Seat seat : world.runners) {
        const Actor& runner = world.actor(seat);
        if (!is_running(runner) || is_protected(world.state, runner)) continue;
        const Seat ghost = touching_ghost(world, runner, test);
        if (ghost == no_seat) continue;
        if (world.actor(ghost).blue) {
            eat_ghost(world, seat, ghost);
        } else if (shield_saves(world, seat, ghost)) {
            continue;
        } else {
            mode_of(world.rules).catch_runner(world, seat, ghost);
        }
        if (world.has_lone_runner()) return true;
    }
    if (world.rules.rivals && test == ContactTest::after_runners) meet_rivals(world);
    return false;
}

}  // namespace gobblenet::inline game
