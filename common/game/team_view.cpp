#include "common/game/team_view.hpp"

#include <algorithm>

#include "common/game/queries.hpp"

namespace gobblenet::inline game {
namespace {

// The bits of the columns from `first` to `last` that are in a row.
std::uint64_t columns(int first, int last) {
    first = std::max(first, 0);
    last = std::min(last, max_maze_side - 1);
    return first > last ? 0 : ~std::uint64_t{0} >> (max_maze_side - 1 - last + first) << first;
}

void add_circle(TileSet& tiles, const Maze& maze, Tile centre, int radius) {
    int half_width = radius;
    for (int rise = 0; rise <= std::min(radius, maze.height() - 1); ++rise) {
        while (half_width * half_width + rise * rise > radius * radius) --half_width;
        std::uint64_t row = columns(centre.x - half_width, centre.x + half_width);
        if (maze.wraps_horizontally()) {
            for (const int x : {centre.x - maze.span(), centre.x + maze.span()}) {
                row |= columns(x - half_width, x + half_width);
            }
        }
        for (const int y : {centre.y - rise, centre.y + rise}) {
            if (maze.wraps_vertically() || (y >= 0 && y < maze.height())) tiles.rows[maze.wrap(Tile{0, y}).y] |= row;
        }
    }
}

Actor unknown_runner(const Actor& runner) {
    Actor hidden;
    hidden.role = runner.role;
    hidden.control = runner.control;
    hidden.unknown = true;
    hidden.spawns = runner.spawns;
    hidden.role_since = runner.role_since;
    hidden.score_before = runner.score_before;
    hidden.lives = runner.lives;
    hidden.entrant = runner.entrant;
    hidden.shields = runner.shields;
    hidden.owed_run = runner.owed_run;
    return hidden;
}

// Ghosts feel an energizer and know who runs; of an unknown runner they learn nothing else, and never where.
std::optional<Event> as_known(Event event, const State& view, bool sees_fruit) {
    if (event.kind == EventKind::fruit_appeared && !sees_fruit) return std::nullopt;
    if (event.kind == EventKind::maze_refilled) event.value = 0;
    if (event.seat == no_seat || !view.actors[event.seat].unknown) return event;
    if (event.kind == EventKind::fruit_eaten || event.kind == EventKind::maze_refilled) return std::nullopt;
    const bool witnessed = event.other != no_seat;
    if (!witnessed) event.position = {};
    return event;
}

}  // namespace

TileSet tiles_in_reach(const State& state, const Maze& maze, const Rules& rules, int margin_tiles) {
    TileSet tiles;
    for (const Actor& ghost : state.actors) {
        if (ghost.role != Role::ghost) continue;
        add_circle(tiles, maze, tile_of(ghost.position), sight_radius(state, rules, ghost) / tile_size + margin_tiles);
    }
    return tiles;
}

const State& TeamView::update(const State& full, const Maze& maze, const Rules& rules) {
    const TileSet reach = tiles_in_reach(full, maze, rules, margin_tiles_);
    const bool sees_fruit = reach.has(tile_of(maze.plan().fruit));
    const TileSet dots = view_.dots ^ ((view_.dots ^ full.dots) & reach);
    const Tick fruit_until = sees_fruit ? full.fruit_until : view_.fruit_until;
    const EventRing events = view_.events;

    view_ = full;
    view_.dots = dots;
    view_.fruit_until = full.tick < fruit_until ? fruit_until : 0;
    view_.events = events;
    view_.dots_total = view_.dots_eaten = 0;
    view_.random = {};
    for (TileSet& trail : view_.trails) trail = trail & reach;
    for (Actor& actor : view_.actors) {
        if (actor.role != Role::runner || full.phase == Phase::over) continue;
        if (!team_sees(full, maze, rules, actor.position, margin_tiles_)) actor = unknown_runner(actor);
        actor.score = actor.score_before;
    }
    full.events.for_each_since(events_read_, [&](const Event& event) {
        if (const std::optional<Event> known = as_known(event, view_, sees_fruit)) view_.events.push(*known);
    });
    events_read_ = full.events.count;
    return view_;
}

}  // namespace gobblenet::inline game
