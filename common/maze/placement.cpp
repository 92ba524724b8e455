#include "common/maze/placement.hpp"

#include <algorithm>
#include <string>

namespace gobblenet::inline maze {
namespace {

bool is_drawn(const MazePlan& plan, Tile tile) {
    return tile.x >= 0 && tile.x < plan.width && tile.y >= 0 && tile.y < plan.height;
}

bool is_heading(Direction direction) {
    return direction >= Direction::up && direction <= Direction::right;
}

void check_on_floor(const Maze& maze, Tile tile, const std::string& what) {
    if (!is_drawn(maze.plan(), tile)) throw MazeError(what + " is outside the maze");
    if (!maze.reaches(tile)) throw MazeError(tile, what + " is not on floor that the runner can reach");
}

// Whether the start lies on the line from one tile's centre to the next, and may move along it.
bool leads_on(const Maze& maze, Start start) {
    if (!is_heading(start.heading)) return false;
    for (int steps = 0; steps < tile_size; ++steps) {
        const Pixel behind = maze.wrap(moved(start.pixel, start.heading, -steps));
        const Tile tile = tile_of(behind);
        if (behind == centre_of(tile)) return maze.reaches(tile) && maze.exits(tile).has(start.heading);
    }
    return false;
}

void check_start(const Maze& maze, Start start, const std::string& what) {
    check_on_floor(maze, tile_of(start.pixel), what);
    if (!leads_on(maze, start)) throw MazeError(tile_of(start.pixel), what + " does not face along a corridor");
}

bool door_line_is_clear(const MazePlan& plan, const House& house) {
    if (!is_heading(house.exit)) return false;
    Pixel pixel = house.hearth;
    while (is_indoors(plan, pixel)) pixel = moved(pixel, house.exit);
    for (; tile_of(pixel) == tile_of(house.door_step); pixel = moved(pixel, house.exit)) {
        if (pixel == house.door_step) return true;
    }
    return false;
}

void check_house(const Maze& maze, const House& house) {
    check_start(maze, {house.door_step, house.step_heading}, "the step outside the house door");
    const Tile step = tile_of(house.door_step);
    if (house.door_step != centre_of(step) && !leads_on(maze, {house.door_step, opposite(house.step_heading)})) {
        throw MazeError(step, "the floor outside a wide house door cannot be one-way");
    }
    if (house.bob < 0 || house.bob > max_bob) {
        throw MazeError("waiting ghosts sway by at most " + std::to_string(max_bob) + " pixels");
    }
    if (!seat_fits(maze.plan(), house, house.hearth) || !door_line_is_clear(maze.plan(), house)) {
        throw MazeError(step, "no straight way leads from this step through the door into the house");
    }
}

void check_ghost_starts(const Maze& maze) {
    const MazePlan& plan = maze.plan();
    if (std::ssize(plan.ghost_starts) < personality_count || std::ssize(plan.ghost_starts) > max_ghost_starts) {
        throw MazeError("a maze has " + std::to_string(personality_count) + " to " + std::to_string(max_ghost_starts) +
                        " ghost starts");
    }
    for (const Start& start : plan.ghost_starts) {
        if (!plan.house || !is_indoors(plan, start.pixel)) {
            check_start(maze, start, "a ghost start");
        } else if (!is_heading(start.heading) || !seat_fits(plan, *plan.house, start.pixel)) {
            throw MazeError(tile_of(start.pixel), "a wall stands between this ghost's seat and the house door");
        }
    }
}

void check_targets(const Maze& maze) {
    const MazePlan& plan = maze.plan();
    check_on_floor(maze, tile_of(plan.fruit), "the fruit");
    if (plan.portals.empty() || std::ssize(plan.portals) > max_portals) {
        throw MazeError("a maze has 1 to " + std::to_string(max_portals) + " portals; this one has " +
                        std::to_string(plan.portals.size()));
    }
    for (const Tile portal : plan.portals) check_on_floor(maze, portal, "a portal");
    for (const Tile target : plan.scatter_targets) {
        if (std::min(target.x, target.y) < -max_maze_side || std::max(target.x, target.y) > 2 * max_maze_side) {
            throw MazeError("a scatter target is too far outside the maze");
        }
    }
}

}  // namespace

bool is_indoors(const MazePlan& plan, Pixel pixel) {
    const Tile tile = tile_of(pixel);
    if (!is_drawn(plan, tile)) return false;
    const Terrain terrain = plan.cells[tile.y * plan.width + tile.x].terrain;
    return terrain == Terrain::house || terrain == Terrain::door;
}

bool seat_fits(const MazePlan& plan, const House& house, Pixel seat) {
    if (!is_indoors(plan, seat) || !is_indoors(plan, house.hearth)) return false;
    // Every such move stays within the box around the seat and the hearth.
    const auto [left, right] = std::minmax(seat.x, house.hearth.x);
    const auto [top, bottom] = std::minmax(seat.y, house.hearth.y);
    const Tile first = tile_of({left - house.bob, top - house.bob});
    const Tile last = tile_of({right + house.bob, bottom + house.bob});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (!is_indoors(plan, centre_of({x, y}))) return false;
        }
    }
    return true;
}

void check_placement(const Maze& maze) {
    const MazePlan& plan = maze.plan();
    for (const Start& start : plan.runner_starts) check_start(maze, start, "a runner start");
    if (plan.house) check_house(maze, *plan.house);
    check_ghost_starts(maze);
    check_targets(maze);
}

}  // namespace gobblenet::inline maze
