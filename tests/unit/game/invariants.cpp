#include "tests/unit/game/invariants.hpp"

namespace gobblenet {
namespace {

std::string fault_in_position(const Actor& actor, const Maze& maze) {
    const Tile tile = tile_of(actor.position);
    if (!maze.contains(tile)) return "is outside the maze";
    const Terrain terrain = maze.cell(tile).terrain;
    if (terrain == Terrain::wall) return "is in a wall";
    const bool belongs_on_floor = actor.role == Role::runner || actor.status == Status::roaming;
    return belongs_on_floor && !is_floor(terrain) ? "is in the house" : "";
}

std::string fault_in_reach(const Maze& maze) {
    const Tile start = tile_of(maze.plan().runner_starts[0].pixel);
    TileSet reached;
    std::vector<Tile> frontier{start};
    reached.insert(start);
    while (!frontier.empty()) {
        const Tile tile = frontier.back();
        frontier.pop_back();
        for (const Direction way : all_directions) {
            const Tile next = maze.neighbour(tile, way);
            if (!maze.exits(tile).has(way) || reached.has(next)) continue;
            reached.insert(next);
            frontier.push_back(next);
        }
    }
    TileSet wanted = maze.dots() | maze.energizers();
    for (const Tile portal : maze.plan().portals) wanted.insert(portal);
    return (wanted & reached) == wanted ? "" : "a dot or a portal cannot be reached";
}

}  // namespace

BotHands::BotHands(Skill skill, std::uint64_t seed) {
    for (Seat seat = 0; seat < max_seats; ++seat) bots_.emplace_back(skill, seed * max_seats + seat);
}

void BotHands::steer(Table& table) {
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (!table.actor(seat).is_player()) continue;
        table.inputs.joysticks[seat] = bots_[seat].steer(table.state, *table.maze, table.rules, seat);
    }
}

std::string InvariantWatch::check(const Table& table) {
    const State& state = table.state;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        if (actor.role == Role::none) continue;
        std::string fault = fault_in_position(actor, *table.maze);
        Progress& progress = progress_[seat];
        if (state.phase == Phase::playing && state.freeze_ends == 0) {
            const bool should_move = actor.role == Role::ghost && actor.status != Status::waiting;
            progress.still_for = should_move && actor.position == progress.position ? progress.still_for + 1 : 0;
            progress.homeless_for = actor.is_eyes() ? progress.homeless_for + 1 : 0;
            progress.position = actor.position;
        }
        if (progress.still_for > 8) fault = "is stuck";
        if (progress.homeless_for > 30 * ticks_per_second) fault = "does not get home";
        if (actor.score < 0) fault = "has a negative score";
        if (!fault.empty())
            return "seat " + std::to_string(seat) + " " + fault + " on tick " + std::to_string(state.tick);
    }
    return {};
}

std::string find_fault_on_generated_maze(std::uint64_t seed) {
    Random random = Random::seeded(seed);
    const auto maze =
        std::make_shared<const Maze>(generate_maze({seed, 28 + random.below(37), 31 + random.below(34),
                                                    random.below(max_maze_difficulty + 1), random.chance(50)}));
    std::string fault = fault_in_reach(*maze);
    Table table({static_cast<RuleSet>(seed % 4), static_cast<Mode>(seed / 4 % 3), random.chance(50), random.chance(50)},
                {.players = first_seats(4), .seed = seed}, maze);
    table.rules.lives = 50;
    BotHands hands(Skill::wander, seed);
    InvariantWatch watch;
    for (Tick tick = 0; tick < 3'000 && fault.empty(); ++tick) {
        hands.steer(table);
        if (random.chance(1))
            table.inputs.commands[random.below(max_seats)] = static_cast<SeatCommand>(random.below(6));
        // Random play rarely eats a ghost, so now and then one is struck down where it stands.
        if (Actor& ghost = table.actor(random.below(max_seats));
            tick < 1'000 && random.chance(5) && ghost.role == Role::ghost && ghost.status == Status::roaming) {
            ghost.status = Status::eaten;
        }
        table.run();
        fault = watch.check(table);
    }
    return fault;
}

}  // namespace gobblenet
