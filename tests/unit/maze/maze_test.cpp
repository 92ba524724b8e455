// Maze, the built-in mazes, the generator and A*.
#include <climits>
#include <cstdlib>
#include <deque>
#include <functional>
#include <set>

#include <gmock/gmock.h>

#include "common/maze/builtin.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/maze/path.hpp"
#include "common/maze/random.hpp"
#include "tests/unit/maze/refusal.hpp"

namespace gobblenet {
namespace {

using enum Direction;
using testing::HasSubstr;

std::vector<Tile> tiles_in(const TileSet& set) {
    std::vector<Tile> tiles;
    set.for_each([&](Tile tile) { tiles.push_back(tile); });
    return tiles;
}

int floor_neighbours(const Maze& maze, Tile tile) {
    return static_cast<int>(
        std::ranges::count_if(all_directions, [&](Direction way) { return maze.reaches(maze.neighbour(tile, way)); }));
}

int count_loops(const Maze& maze) {
    int ends = 0;
    maze.floor().for_each([&](Tile tile) { ends += floor_neighbours(maze, tile); });
    return ends / 2 - maze.floor().count() + 1;
}

// Corridors one tile wide, with no dead end.
std::string flaw_in_corridors(const Maze& maze) {
    for (const Tile tile : tiles_in(maze.floor())) {
        const TileSet& floor = maze.floor();
        const bool is_wide =
            floor.has(moved(tile, right)) && floor.has(moved(tile, down)) && floor.has({tile.x + 1, tile.y + 1});
        if (is_wide) return MazeError(tile, "wide").what();
        const auto can_go_on = [&](Direction way) {
            const Tile next = maze.neighbour(tile, way);
            return !maze.exits(tile).has(way) || !maze.exits(next).without(opposite(way)).empty();
        };
        if (!std::ranges::all_of(all_directions, can_go_on)) return MazeError(tile, "leads to a dead end").what();
    }
    return "";
}

TEST(ArcadeMaze, HasTheArcadesFigures) {
    const Maze& maze = *builtin_maze("arcade");
    EXPECT_EQ(maze.floor().count(), 300);
    EXPECT_EQ(maze.dots().count(), 240);
    EXPECT_EQ(tiles_in(maze.energizers()), (std::vector<Tile>{{1, 3}, {26, 3}, {1, 23}, {26, 23}}));
    EXPECT_EQ(std::ranges::count_if(tiles_in(maze.floor()), [&](Tile tile) { return maze.exits(tile).count() > 2; }),
              34);
    EXPECT_EQ(maze.plan().scatter_targets, (std::array<Tile, 4>{{{25, -4}, {2, -4}, {27, 31}, {0, 31}}}));
    EXPECT_EQ(std::ranges::count(maze.plan().cells, true, &Cell::no_up), 4);
}

TEST(ArcadeMaze, WrapsThroughHiddenColumnsThatDoNotSlow) {
    const Maze& maze = *builtin_maze("arcade");
    EXPECT_EQ(maze.neighbour({-2, 14}, left), (Tile{29, 14}));
    EXPECT_EQ(maze.cell({0, 14}).terrain, Terrain::slows_ghosts);
    EXPECT_EQ(maze.cell({-1, 14}).terrain, Terrain::floor);
    EXPECT_EQ(maze.cell({-1, 13}).terrain, Terrain::wall);
    EXPECT_EQ(maze.wrap(Pixel{240, 116}), (Pixel{-16, 116}));
    EXPECT_EQ(maze.offset({-15, 8}, {238, 240}), (Pixel{-3, 232}));
    EXPECT_EQ(maze.nearest_floor({900, -900}), (Tile{26, 1}));
}

TEST(RetroMaze, IsAsItsRulesSay) {
    const Maze& maze = *builtin_maze("retro");
    const MazePlan& plan = maze.plan();
    EXPECT_EQ((Tile{maze.width(), maze.height()}), (Tile{32, 26}));
    EXPECT_EQ(maze.dots().count(), 226);
    EXPECT_EQ(maze.energizers().count(), 4);
    EXPECT_EQ(plan.runner_starts[0], (Start{centre_of({7, 11}), up}));
    EXPECT_EQ(plan.ghost_starts[0], (Start{centre_of({17, 11}), right}));
    EXPECT_EQ(plan.ghost_starts[1], (Start{centre_of({19, 12}), down}));
    EXPECT_EQ(tile_of(plan.ghost_starts[2].pixel), (Tile{15, 11}));
    EXPECT_EQ(tile_of(plan.ghost_starts[3].pixel), (Tile{16, 14}));
    EXPECT_EQ(tile_of(plan.house->hearth), (Tile{16, 12}));
    EXPECT_EQ(maze.cell({18, 12}).terrain, Terrain::door);
    EXPECT_EQ(find_path(maze, {16, 1}, {16, 24}, Ways().with(up))->length, 3);
}

TEST(BuiltinMazes, HaveAHouseEnergizersEightStartsAndNoDeadEnd) {
    for (const std::string_view name : builtin_maze_names()) {
        SCOPED_TRACE(name);
        const Maze& maze = *builtin_maze(name);
        std::set<int> starts;
        for (const Start& start : maze.plan().runner_starts) starts.insert(maze.index_of(tile_of(start.pixel)));
        EXPECT_EQ(starts.size(), 8U);
        EXPECT_TRUE(maze.plan().house);
        EXPECT_GE(maze.energizers().count(), 4);
        EXPECT_EQ(flaw_in_corridors(maze), "");
    }
    EXPECT_EQ(builtin_maze("arena")->plan().ghost_starts.size(), 16U);
    EXPECT_EQ(builtin_maze("nowhere"), nullptr);
}

TEST(MazePlanCheck, RefusesWhatCouldPutAnActorInAWall) {
    const std::vector<std::pair<std::function<void(MazePlan&)>, const char*>> faults{
        {[](auto& plan) { plan.width = 65; }, "too large"},
        {[](auto& plan) { plan.height = -1; }, "too small"},
        {[](auto& plan) { plan.cells.pop_back(); }, "number of cells"},
        {[](auto& plan) { plan.hidden_columns = 3; }, "hidden columns"},
        {[](auto& plan) { plan.name.assign(65, 'a'); }, "name"},
        {[](auto& plan) { plan.cells[0].item = Item::dot; }, "row 1, column 1: this dot cannot be reached"},
        {[](auto& plan) { plan.runner_starts[0].pixel.x = INT_MAX; }, "outside the maze"},
        {[](auto& plan) { plan.runner_starts[0].pixel = {0, 0}; }, "nowhere to go"},
        {[](auto& plan) { plan.runner_starts[7].pixel.x = INT_MIN; }, "outside the maze"},
        {[](auto& plan) { ++plan.runner_starts[0].pixel.y; }, "along a corridor"},
        {[](auto& plan) { plan.runner_starts[0].heading = up; }, "along a corridor"},
        {[](auto& plan) { plan.runner_starts[2].heading = none; }, "along a corridor"},
        {[](auto& plan) { plan.ghost_starts.clear(); }, "no ghost start"},
        {[](auto& plan) { plan.ghost_starts.resize(3); }, "4 to 16"},
        {[](auto& plan) { plan.ghost_starts[2].pixel.y += 8; }, "a wall stands between"},
        {[](auto& plan) { plan.house.reset(); }, "a ghost start is not on floor"},
        {[](auto& plan) { plan.house->bob = 5; }, "at most 4"},
        {[](auto& plan) { plan.house->exit = down; }, "no straight way"},
        {[](auto& plan) { plan.house->exit = none; }, "no straight way"},
        {[](auto& plan) { --plan.house->hearth.x; }, "no straight way"},
        {[](auto& plan) { plan.house->hearth.x = plan.house->door_step.x = 95; }, "no straight way"},
        {[](auto& plan) { plan.fruit = {0, 0}; }, "the fruit"},
        {[](auto& plan) { plan.portals.clear(); }, "portals"},
        {[](auto& plan) { plan.portals = {{-1, 14}}; }, "a portal is outside"},
        {[](auto& plan) { plan.scatter_targets[0].x = 100'000; }, "scatter"},
    };
    for (const auto& fault : faults) {
        MazePlan plan = builtin_maze("arcade")->plan();
        fault.first(plan);
        EXPECT_THAT(refusal([&] { return Maze(plan); }), HasSubstr(fault.second));
    }
}

MazeRecipe random_recipe(std::uint64_t seed) {
    Random random = Random::seeded(seed);
    if (seed % 2 == 0) return {seed, 28, 31, random.below(max_maze_difficulty + 1), random.chance(50)};
    return {seed, 28 + random.below(37), 31 + random.below(34), random.below(max_maze_difficulty + 1),
            random.chance(50)};
}

bool is_mirrored(const Maze& maze) {
    return std::ranges::all_of(maze_rows(maze), [](const std::string& row) {
        std::string mirror(row.rbegin(), row.rend());
        for (char& tile : mirror) {
            if (tile == '<' || tile == '>') tile = tile == '<' ? '>' : '<';
        }
        return row == mirror;
    });
}

// GOBBLENET_TEST_SEEDS=10000 makes it a long run.
TEST(Generator, MakesMirroredMazesOfNarrowCorridorsWithoutDeadEnds) {
    const char* wanted = std::getenv("GOBBLENET_TEST_SEEDS");  // NOLINT(concurrency-mt-unsafe): there is one thread.
    const std::uint64_t seeds = wanted != nullptr ? std::stoul(wanted) : 300;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const MazeRecipe recipe = random_recipe(seed);
        const Maze maze = generate_maze(recipe);
        const std::vector<Cell>& cells = maze.plan().cells;
        ASSERT_EQ((Tile{maze.width(), maze.height()}), (Tile{recipe.width, recipe.height}));
        ASSERT_EQ(flaw_in_corridors(maze), "");
        ASSERT_TRUE(is_mirrored(maze));
        ASSERT_TRUE(maze.plan().house && maze.wraps_horizontally());
        ASSERT_GT(maze.floor().count() * 4, recipe.width * recipe.height);
        ASSERT_EQ(std::ranges::any_of(cells, [](const Cell& cell) { return cell.one_way != none; }), recipe.hazards);
        ASSERT_EQ(std::ranges::count(cells, Terrain::slows_everyone, &Cell::terrain) > 0, recipe.hazards);
        const std::vector<Tile> energizers = tiles_in(maze.energizers());
        ASSERT_GE(energizers.size(), recipe.difficulty <= 5 ? 4U : 2U);
        for (const Tile one : energizers) {
            for (const Tile other : energizers) ASSERT_TRUE(one == other || squared_distance(one, other) >= 25);
        }
    }
}

TEST(Generator, GivesTheSameMazeOnEveryPlatformAndAnotherForEachSeed) {
    const std::vector<std::string> rows = maze_rows(generate_maze({.seed = 1}));
    EXPECT_EQ(rows[8], "#......##....##....##......#");
    EXPECT_EQ(rows[26], "#o...........##...........o#");
    std::set<std::vector<std::string>> distinct;
    for (std::uint64_t seed = 0; seed < 100; ++seed) distinct.insert(maze_rows(generate_maze({.seed = seed})));
    EXPECT_EQ(distinct.size(), 100U);
}

TEST(Generator, GivesHarderMazesFewerLoopsAndEnergizers) {
    std::vector<int> loops;
    std::vector<int> energizers;
    for (const int difficulty : {0, 3, 6, max_maze_difficulty}) {
        loops.push_back(0);
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            loops.back() += count_loops(generate_maze({seed, 28, 31, difficulty}));
        energizers.push_back(generate_maze({.difficulty = difficulty}).energizers().count());
    }
    EXPECT_EQ(std::ranges::adjacent_find(loops, std::less_equal()), loops.end());
    EXPECT_THAT(energizers, testing::ElementsAre(4, 4, 2, 2));
}

TEST(Generator, PrintsAsTextThatReadsBackAsTheSameMaze) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Maze maze = generate_maze(random_recipe(seed));
        std::string text;
        for (const std::string& row : maze_rows(maze)) text += row + "\n";
        EXPECT_TRUE(read_text_maze(text, maze.plan().name) == maze) << seed;
    }
}

TEST(Generator, RefusesARecipeOutOfRange) {
    EXPECT_THAT(refusal([] { generate_maze({.width = 27}); }), HasSubstr("width is from 28 to 64, not 27"));
    EXPECT_THAT(refusal([] { generate_maze({.height = 65}); }), HasSubstr("height is from 31 to 64"));
    EXPECT_THAT(refusal([] { generate_maze({.difficulty = 11}); }), HasSubstr("difficulty"));
}

// Breadth first, from the cells alone. Negative if there is no way.
int steps_between(const Maze& maze, Tile from, Tile to, std::optional<Tile> avoided = {}) {
    std::vector<int> steps(maze.tile_count(), -1);
    steps[maze.index_of(from)] = 0;
    for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
        const Tile tile = queue.front();
        for (const Direction way : all_directions) {
            const Tile next = maze.neighbour(tile, way);
            const bool is_against =
                maze.cell(tile).one_way == opposite(way) || maze.cell(next).one_way == opposite(way);
            if (is_against || !is_floor(maze.cell(next).terrain) || next == avoided || steps[maze.index_of(next)] >= 0)
                continue;
            steps[maze.index_of(next)] = steps[maze.index_of(tile)] + 1;
            queue.push_back(next);
        }
    }
    return steps[maze.index_of(to)];
}

TEST(FindPath, IsAsShortAsBreadthFirstSearch) {
    std::vector<Maze> mazes;
    for (const std::string_view name : builtin_maze_names()) mazes.push_back(*builtin_maze(name));
    for (std::uint64_t seed = 0; seed < 8; ++seed) mazes.push_back(generate_maze(random_recipe(seed)));
    mazes.push_back(read_text_maze(".....>.\n..#....\n..v..#.\n.......\n.<.....\n"));  // Wraps at odd sizes.
    Random random = Random::seeded(1);
    for (const Maze& maze : mazes) {
        const std::vector<Tile> floor = tiles_in(maze.floor());
        const auto any_tile = [&] { return floor[random.below(static_cast<int>(floor.size()))]; };
        for (int trial = 0; trial < 60; ++trial) {
            const Tile from = any_tile();
            const Tile to = any_tile();
            const Path path = find_path(maze, from, to, maze.exits(from)).value();
            ASSERT_EQ(path.length, steps_between(maze, from, to)) << maze.plan().name;
            ASSERT_EQ(maze.distance_home(from), steps_between(maze, from, tile_of(maze.home())));
            if (from == to) continue;
            ASSERT_EQ(path.length, 1 + steps_between(maze, maze.neighbour(from, path.first_step), to));

            const Direction forced = all_directions[random.below(4)];
            const auto detour = find_path(maze, from, to, Ways().with(forced));
            ASSERT_EQ(detour.has_value(), maze.exits(from).has(forced));
            const int onward = detour ? steps_between(maze, maze.neighbour(from, forced), to, from) : -1;
            ASSERT_TRUE(onward < 0 || detour->length == 1 + onward);
        }
    }
}

TEST(FindPath, DoublesBackOnlyOutOfADeadEnd) {
    const Maze maze = read_text_maze("#######\n#.....#\n#######\n");
    EXPECT_EQ(find_path(maze, {3, 1}, {1, 1}, Ways().with(right))->length, 4);
    EXPECT_EQ(find_path(maze, {3, 1}, {3, 1}, Ways())->first_step, none);
    EXPECT_FALSE(find_path(maze, {3, 1}, {0, 0}, Ways().with(left)));
    EXPECT_FALSE(find_path(maze, {3, 1}, {99, -5}, Ways().with(left)));
}

}  // namespace
}  // namespace gobblenet
