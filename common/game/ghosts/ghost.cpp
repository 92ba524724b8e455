#include "common/game/ghosts/ghost.hpp"

#include <algorithm>

#include "common/game/ghosts/haste.hpp"
#include "common/game/ghosts/house.hpp"
#include "common/game/movement.hpp"
#include "common/game/play/food.hpp"

namespace gobblenet::inline game {
namespace {

Mood mood_of(const Actor& ghost) {
    if (ghost.status == Status::eyes) return Mood::homing;
    return ghost.blue ? Mood::frightened : Mood::hunting;
}

// The arcade asks for no decision at the mouth of its tunnel or beyond.
bool is_in_tunnel_mouth(const Maze& maze, Tile tile) {
    return maze.plan().hidden_columns > 0 && (tile.x <= 0 || tile.x >= maze.width() - 1);
}

void turn_at_centre(World& world, Decisions& decisions, Seat seat) {
    Actor& ghost = world.actor(seat);
    const Tile tile = tile_of(ghost.position);
    const Ways exits = world.maze.exits(tile);
    if (ghost.must_reverse && exits.has(opposite(ghost.heading))) ghost.planned = opposite(ghost.heading);
    ghost.must_reverse = false;
    // It has no plan when it has just been placed here, or handed back by a player.
    if (!exits.has(ghost.planned)) {
        ghost.planned = choose_way(world.state, world.maze, world.rules, ghost, mood_of(ghost));
    }
    if (ghost.planned == Direction::none) return;
    ghost.heading = ghost.planned;
    if (!is_in_tunnel_mouth(world.maze, tile)) decisions.ask(seat, mood_of(ghost));
}

void step_by_plan(World& world, Decisions& decisions, Seat seat) {
    Actor& ghost = world.actor(seat);
    if (past_centre(ghost.position, ghost.heading) == 0 || is_blocked(ghost, world.maze)) {
        turn_at_centre(world, decisions, seat);
    }
    if (!is_blocked(ghost, world.maze)) advance(ghost, world.maze);
}

// Going back the way it came into the tile counts too, or two quick turns at a junction would dodge the cooldown.
bool is_reversal(const Actor& ghost, Direction wanted) {
    return wanted == opposite(ghost.heading) || wanted == opposite(ghost.planned);
}

void obey_joystick(const World& world, Actor& ghost) {
    const Direction wanted = ghost.joystick;
    if (wanted == ghost.heading || !can_turn(ghost, world.maze, world.rules, wanted)) return;
    if (is_reversal(ghost, wanted)) {
        if (!ghost.blue && world.state.tick < ghost.reverse_ready) return;
        if (!ghost.blue) ghost.reverse_ready = world.state.tick + timing::ghost_reverse_cooldown;
        ghost.planned = wanted;
    }
    ghost.heading = wanted;
}

void step_by_joystick(const World& world, Actor& ghost) {
    const Tile tile = tile_of(ghost.position);
    obey_joystick(world, ghost);
    if (is_blocked(ghost, world.maze)) {
        const Direction open_way = first_of(onward_ways(world.maze.exits(tile), ghost.heading));
        if (open_way == Direction::none) return;
        ghost.heading = open_way;
    }
    advance(ghost, world.maze);
    if (tile_of(ghost.position) != tile) ghost.planned = ghost.heading;
}

bool is_drifter_waiting(const World& world) {
    return std::ranges::any_of(world.state.actors, [](const Actor& actor) {
        return actor.status == Status::waiting && actor.personality() == Personality::drifter;
    });
}

void update_frenzy(const World& world, Actor& ghost) {
    const int dots_left = world.state.dots_total - world.state.dots_eaten;
    const auto& thresholds = world.level().frenzy_dots_left;
    while (ghost.frenzy < thresholds.size() && dots_left <= world.scaled_dots(thresholds[ghost.frenzy]) &&
           !is_drifter_waiting(world)) {
        ++ghost.frenzy;
    }
}

bool ghost_takes_step(const World& world, Actor& ghost, int haste) {
    const Level& level = world.level();
    const Terrain terrain = world.maze.cell(tile_of(ghost.position)).terrain;
    if (terrain == Terrain::slows_ghosts) return takes_step(ghost, Gait::slow, level.tunnel_ghost);
    if (terrain == Terrain::slows_everyone) return takes_step(ghost, Gait::slow, level.slow_ground);
    if (ghost.blue) return takes_step(ghost, Gait::fright, level.frightened_ghost);
    if (ghost.frenzy == 2) return takes_step(ghost, Gait::full_frenzy, level.frenzy[1]);
    if (ghost.frenzy == 1) return takes_step(ghost, Gait::frenzy, level.frenzy[0]);
    return steps_with_haste(takes_step(ghost, Gait::normal, level.ghost), world.state.tick, haste + own_haste(ghost));
}

bool has_reached_home(const World& world, const Actor& eyes) {
    const Pixel home = world.maze.home();
    if (eyes.position == home) return true;
    return !has_greedy_eyes(world.maze, world.rules) && tile_of(eyes.position) == tile_of(home) &&
           past_centre(eyes.position, eyes.heading) == 0;
}

}  // namespace

void Decisions::resolve(World& world) const {
    for (int index = 0; index < count_; ++index) {
        Actor& ghost = world.actor(asked_[index].seat);
        const bool in_corridors =
            ghost.status == Status::roaming || ghost.status == Status::eaten || ghost.status == Status::eyes;
        if (ghost.role != Role::ghost || !in_corridors) continue;
        ghost.planned = choose_way(world.state, world.maze, world.rules, ghost, asked_[index].mood);
    }
}

void move_eyes(World& world, Decisions& decisions) {
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.status == Status::eaten && world.state.freeze_ends == 0) world.set_status(ghost, Status::eyes);
        // Slower eyes borrow the frenzy's read position: no rule set has both.
        if (!ghost.is_eyes() || (world.rules.eyes.length > 1 && !takes_step(ghost, Gait::frenzy, world.rules.eyes))) {
            continue;
        }
        if (ghost.status == Status::entering) {
            move_into_house(world, ghost);
            continue;
        }
        if (is_in_doorway(ghost, world.maze)) {
            ghost.position = moved(ghost.position, ghost.heading);  // It was eaten there, and goes on to the step.
        } else {
            step_by_plan(world, decisions, seat);
        }
        if (has_reached_home(world, ghost)) arrive_home(world, ghost);
    }
}

void move_roaming_ghosts(World& world, Decisions& decisions) {
    const int haste = team_haste(world.state, world.rules);
    for (const Seat seat : world.ghosts) {
        Actor& ghost = world.actor(seat);
        if (ghost.status != Status::roaming || ghost.unknown) continue;
        if (world.rules.frenzy && ghost.personality() == Personality::chaser) update_frenzy(world, ghost);
        if (!ghost_takes_step(world, ghost, haste)) continue;
        ghost.on_door_step = false;
        if (ghost.control == Control::joystick) {
            step_by_joystick(world, ghost);
        } else {
            step_by_plan(world, decisions, seat);
        }
        if (world.rules.ghosts_take_fruit) try_fruit(world, seat);
    }
}

void set_control(Actor& actor, Control control) {
    const bool was_steered = actor.control == Control::joystick;
    const bool is_steered = control == Control::joystick;
    actor.control = control;
    if (actor.role != Role::ghost || was_steered == is_steered) return;
    actor.must_reverse = false;
    actor.joystick = Direction::none;
    if (actor.status == Status::roaming) actor.planned = is_steered ? actor.heading : Direction::none;
}

}  // namespace gobblenet::inline game
