#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "common/game/ghosts/steering.hpp"
#include "common/game/movement.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/path.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

void eat_the_last_dot(Table& table) {
    Tile last;
    (table.state.dots & table.maze->dots()).for_each([&](Tile tile) {
        if (std::ranges::count(table.maze->plan().portals, tile) == 0) last = tile;
    });
    table.leave_only({last});
    table.feed(0, last);
}

void enter_portal(Table& table) {
    const Tile portal = table.maze->plan().portals.front();
    table.put(0, portal, first_of(table.maze->exits(portal)));
    table.run(2);
}

TEST(Adventure, HasTheArcadesSpeedsAndScoresThreeLivesAndSevenSecondsOfFright) {
    const Rules adventure = make_rules({RuleSet::adventure});
    const Rules arcade = make_rules({});
    EXPECT_EQ(Table({RuleSet::adventure}).actor(0).lives, 3);
    EXPECT_EQ(adventure.ghost_points, arcade.ghost_points);
    for (int number = 1; number <= 25; ++number) {
        EXPECT_EQ(adventure.level(number).runner.bits, arcade.level(number).runner.bits);
        EXPECT_EQ(adventure.level(number).ghost.bits, arcade.level(number).ghost.bits);
        EXPECT_EQ(adventure.level(number).fruit_points, arcade.level(number).fruit_points);
        EXPECT_EQ(adventure.level(number).fright_half_steps, 7 * half_steps_per_second);
    }
}

TEST(Adventure, EndsALevelOnlyAtAPortalThatTheLastDotOpens) {
    Table table({RuleSet::adventure});
    table.run_to(Phase::playing);
    enter_portal(table);
    EXPECT_EQ(table.state.phase, Phase::playing);
    eat_the_last_dot(table);
    EXPECT_TRUE(table.state.portals_open);
    EXPECT_EQ(table.state.phase, Phase::playing);
    enter_portal(table);
    EXPECT_EQ(table.state.phase, Phase::cleared);
}

TEST(Adventure, JourneysThroughThreeLandsAndNewMazesWithHazardsFromLevelSix) {
    Table table({RuleSet::adventure});
    const std::array lands{Theme::fire, Theme::wood, Theme::water};
    for (int level = 1; level <= 8; ++level) {
        const auto previous = table.maze;
        table.run_to(Phase::playing);
        ASSERT_EQ(table.state.level, level);
        EXPECT_EQ(theme_of(table.rules, level), lands[(level - 1) % 3]);
        EXPECT_EQ(*table.maze == *builtin_maze("arcade"), level <= 3);
        EXPECT_EQ(*table.maze == *previous, level <= 3);
        EXPECT_EQ(table.state.dots, table.maze->dots() | table.maze->energizers());
        const auto& cells = table.maze->plan().cells;
        EXPECT_EQ(std::ranges::count(cells, Terrain::slows_everyone, &Cell::terrain) > 0, level >= 6);
        EXPECT_EQ(std::ranges::count(cells, Direction::none, &Cell::one_way) < std::ssize(cells), level >= 6);
        eat_the_last_dot(table);
        enter_portal(table);
    }
    EXPECT_LT(level_recipe(table.rules, 4, 0).difficulty, level_recipe(table.rules, 5, 0).difficulty);
    EXPECT_EQ(level_recipe(table.rules, 99, 0).difficulty, max_maze_difficulty);
}

TEST(Adventure, ScattersFiveTimesAndLessOnEachLevel) {
    Table table({RuleSet::adventure});
    table.shield(Role::runner);
    table.run_to(Phase::playing);
    const auto scattering = [&] { return is_scattering(table.state, table.rules); };
    for (int cycle = 1; cycle <= 5; ++cycle) {
        EXPECT_NEAR(table.run_until([&] { return !scattering(); }), 7 * ticks_per_second, 1);
        if (cycle == 5) break;
        EXPECT_EQ(table.run_until(scattering), 20 * ticks_per_second);
    }
    EXPECT_THROW(table.run_until(scattering, 20'000), std::runtime_error);
    for (int level = 2; level <= 21; ++level) {
        EXPECT_LT(table.rules.level(level).wave_ends[0], table.rules.level(level - 1).wave_ends[0]);
        EXPECT_GT(table.rules.level(level).wave_ends[0], 0);
    }
}

TEST(Adventure, AimsAtTheNearestFloorWithoutTheOverflow) {
    Table table({RuleSet::adventure});
    table.state.wave = 1;
    table.put(5, {21, 5}, Direction::left);
    table.put(0, {6, 20}, Direction::up);
    EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 5), (Tile{6, 16}));
    table.put(0, {3, 1}, Direction::up);
    EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 5), (Tile{3, 1}));
}

TEST(Adventure, SteersByAShortestPathThatDoesNotGoStraightBack) {
    Table table({RuleSet::adventure}, {.players = {1}},
                std::make_shared<const Maze>(generate_maze({.seed = 1, .hazards = true})));
    const Maze& maze = *table.maze;
    const Tile runner = tile_of(table.actor(0).position);
    table.state.wave = 1;
    maze.floor().for_each([&](Tile tile) {
        for (const Direction heading : all_directions) {
            const Ways ways = maze.exits(tile).without(opposite(heading));
            if (ways.empty() || tile == runner) continue;
            table.put(4, tile, heading);
            const Direction way = choose_way(table.state, maze, table.rules, table.actor(4), Mood::hunting);
            ASSERT_TRUE(ways.has(way));
            ASSERT_EQ(find_path(maze, tile, runner, Ways{}.with(way))->length,
                      find_path(maze, tile, runner, ways)->length);
        }
    });
}

TEST(Adventure, SlowsEveryoneOnSlowGroundAndStopsThemAtAOneWay) {
    Table table({RuleSet::adventure}, {.players = {1}},
                std::make_shared<const Maze>(
                    read_text_maze("############\n#R ~~~~~~~ #\n# ########.#\n#    <    .#\n############\n")));
    table.shield(Role::runner);
    table.run_to(Phase::playing);
    for (const Seat seat : {0, 4}) table.put(seat, {3, 1}, Direction::right);
    table.shield(Role::ghost);
    table.run(32);
    for (const Seat seat : {0, 4}) EXPECT_EQ(table.actor(seat).position.x - centre_of({3, 1}).x, 20);
    table.put(0, {2, 3}, Direction::right);
    table.run(60);
    EXPECT_EQ(table.actor(0).position, centre_of({4, 3}));
}

TEST(Adventure, PaysForAGhostOncePerFright) {
    Table table({RuleSet::adventure});
    table.run_to(Phase::playing);
    const auto eat_chaser = [&] {
        table.feed_energizer(0);
        table.put_on(4, 0);
        table.run();
        table.actor(0).safe_until = 1'000'000;
        table.run_until([&] { return table.actor(4).status == Status::leaving; });
        return table.events_of(EventKind::ghost_eaten).back().value;
    };
    EXPECT_EQ(eat_chaser(), 200);
    ASSERT_GT(table.state.fright_left, 0);
    EXPECT_EQ(eat_chaser(), 0);
    table.run_until([&] { return table.state.fright_left == 0; });
    EXPECT_EQ(eat_chaser(), 200);
}

TEST(Orchard, HasThreeGhostsOneLifeAndSixtyPercentSpeed) {
    Table table({RuleSet::orchard});
    EXPECT_EQ(count_role(table.state, Role::ghost), 3);
    EXPECT_LT(table.maze->floor().count(), builtin_maze("arcade")->floor().count());
    EXPECT_DOUBLE_EQ(pace_of(table.rules.level(1).runner), 0.6 * 75);
    EXPECT_DOUBLE_EQ(pace_of(table.rules.level(1).ghost), 0.6 * 75);
    table.run_to(Phase::playing);
    table.put_on(4, 0);
    table.run_to(Phase::over);
    EXPECT_EQ(table.events_of(EventKind::runner_caught).size(), 1U);
    EXPECT_TRUE(table.state.winners.empty());
}

TEST(Orchard, GrowsOrangesOnFortyPercentOfTheFloorAndAlwaysOne) {
    const auto tiny = std::make_shared<const Maze>(read_text_maze("#####\n#R..#\n#####\n"));
    int oranges = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        oranges += Table({RuleSet::orchard}, {{1}, seed}).state.dots.count();
        ASSERT_GE(Table({RuleSet::orchard}, {{1}, seed}, tiny).state.dots.count(), 1);
    }
    EXPECT_NEAR(oranges / 200.0 / builtin_maze("orchard")->floor().count(), 0.4, 0.01);
}

TEST(Orchard, IsWonByTheLastOrangeAndHasNoEnergizers) {
    Table table({RuleSet::orchard});
    table.state.dots = table.state.dots | table.maze->energizers();
    const int oranges = table.state.dots_total = table.state.dots.count();
    table.shield(Role::runner);
    table.run_to(Phase::playing);
    TileSet(table.state.dots).for_each([&](Tile tile) {
        table.state.fruit_until = 0;
        if (table.state.dots.has(tile)) table.feed(0, tile);
    });
    table.run_to(Phase::over);
    EXPECT_EQ(table.actor(0).score, 10 * oranges);
    EXPECT_TRUE(table.events_of(EventKind::energizer_eaten).empty());
    EXPECT_EQ(table.state.winners, seats_of({0}));
    EXPECT_EQ(table.state.level, 1);
}

TEST(Orchard, GhostsWanderEvenlyAndGoBackOnlyFromADeadEnd) {
    Table table({RuleSet::orchard}, {.players = {1}},
                std::make_shared<const Maze>(
                    read_text_maze("#######\n###.###\n###.###\n#R....#\n###.###\n###.###\n#######\n")));
    table.shield(Role::runner);
    table.run_to(Phase::playing);
    table.state.dots = {};
    std::map<Tile, int, decltype([](Tile a, Tile b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); })> turned_back;
    for (Tick tick = 0; tick < 40'000; ++tick) {
        const Direction before = table.ghost(0).heading;
        table.run();
        if (table.ghost(0).heading == opposite(before)) ++turned_back[tile_of(table.ghost(0).position)];
    }
    ASSERT_EQ(turned_back.size(), 4U);
    for (const auto& [tile, times] : turned_back) {
        EXPECT_EQ(table.maze->exits(tile).count(), 1);
        EXPECT_NEAR(times, 234, 40);
    }
}

}  // namespace
}  // namespace gobblenet
