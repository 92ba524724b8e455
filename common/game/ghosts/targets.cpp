#include "common/game/ghosts/targets.hpp"

#include <cstdlib>

#include "common/game/ghosts/house.hpp"
#include "common/game/movement.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::inline game {
namespace {

Tile next_centre(Pixel position, Direction heading, const Maze& maze) {
    const Tile tile = tile_of(position);
    return past_centre(position, heading) > 0 ? maze.neighbour(tile, heading) : tile;
}

// The look-ahead tile of the chaser among this ghost's own four, or its own if that seat is empty.
Tile chaser_beside(const State& state, const Maze& maze, const Actor& ghost) {
    const int number = ghost.ghost_number - ghost.ghost_number % personality_count;
    for (const Actor& actor : state.actors) {
        if (actor.role == Role::ghost && actor.ghost_number == number) return look_ahead(actor, maze);
    }
    return look_ahead(ghost, maze);
}

std::optional<Tile> retro_target(const Actor& ghost, Tile own, Tile runner) {
    const auto runner_if_within = [&](int tiles) -> std::optional<Tile> {
        if (std::abs(runner.x - own.x) < tiles && std::abs(runner.y - own.y) < tiles) return runner;
        return std::nullopt;
    };
    switch (ghost.personality()) {
        case Personality::chaser:
            return ghost.remembered_target;
        case Personality::flanker:
            return runner_if_within(9);
        case Personality::drifter:
            return runner_if_within(12);
        case Personality::ambusher:
            break;
    }
    return runner;
}

}  // namespace

Tile chase_target(Personality personality, const Hunt& hunt, bool overflow) {
    const auto ahead = [&](int tiles) {
        const Tile tile = moved(hunt.runner, hunt.runner_heading, tiles);
        return overflow && hunt.runner_heading == Direction::up ? moved(tile, Direction::left, tiles) : tile;
    };
    switch (personality) {
        case Personality::ambusher:
            return ahead(4);
        case Personality::flanker:
            return {2 * ahead(2).x - hunt.chaser.x, 2 * ahead(2).y - hunt.chaser.y};
        case Personality::drifter:
            return squared_distance(hunt.own, hunt.runner) >= 64 ? hunt.runner : hunt.corner;
        case Personality::chaser:
            break;
    }
    return hunt.runner;
}

Tile look_ahead(const Actor& ghost, const Maze& maze) {
    if (ghost.status == Status::waiting || ghost.status == Status::leaving) return tile_of(seat_of(ghost, maze).pixel);
    // Inside the door it keeps the tile that it was making for when it got there.
    if (ghost.status == Status::entering) return next_centre(maze.home(), ghost.planned, maze);
    return next_centre(ghost.position, ghost.heading, maze);
}

const Actor* hunted_runner(const State& state, const Maze& maze, const Rules& rules, Tile from) {
    const Actor* nearest = nullptr;
    for (const Actor& actor : state.actors) {
        if (!is_running(actor) || !team_sees(state, maze, rules, actor.position)) continue;
        if (nearest == nullptr ||
            squared_distance(from, tile_of(actor.position)) < squared_distance(from, tile_of(nearest->position))) {
            nearest = &actor;
        }
    }
    return nearest;
}

std::optional<Tile> hunting_target(const State& state, const Maze& maze, const Rules& rules, const Actor& ghost) {
    const Tile own = look_ahead(ghost, maze);
    const Tile corner = maze.plan().scatter_targets[static_cast<int>(ghost.personality())];
    const Actor* runner = hunted_runner(state, maze, rules, own);
    if (runner == nullptr || (is_scattering(state, rules) && ghost.frenzy == 0)) return corner;
    if (rules.targeting == Targeting::retro) return retro_target(ghost, own, tile_of(runner->position));
    const Hunt hunt{tile_of(runner->position), runner->heading, own, chaser_beside(state, maze, ghost), corner};
    return chase_target(ghost.personality(), hunt, rules.targeting == Targeting::arcade);
}

}  // namespace gobblenet::inline game
