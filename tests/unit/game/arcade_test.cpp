#include <fstream>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "common/game/ghosts/steering.hpp"
#include "common/game/ghosts/targets.hpp"
#include "common/maze/builtin.hpp"
#include "tests/tools/arcade_trace.hpp"
#include "tests/tools/csv.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

std::vector<CsvRow> golden_rows(const std::string& name) {
    std::ifstream file(GOBBLENET_TESTS_DIR "/golden/" + name + ".csv");
    return read_csv(file);
}

Tile golden_tile(const CsvRow& row, const std::string& name) {
    return {std::stoi(row.at(name + "_x")), std::stoi(row.at(name + "_y")) - golden_rows_above_maze};
}

TEST(Arcade, MakesEveryGoldenDecision) {
    const std::vector<CsvRow> rows = golden_rows("decisions");
    ASSERT_EQ(rows.size(), 2'000U);
    for (const CsvRow& row : rows) {
        const Tile tile = golden_tile(row, "tile");
        const auto choice = [&](Mood mood) {
            const Ways ways = ghost_ways(*builtin_maze("arcade"), tile, direction_from_letter(row.at("heading")), mood);
            return steer_greedily(tile, ways, golden_tile(row, "target"));
        };
        ASSERT_EQ(choice(Mood::hunting), direction_from_letter(row.at("chosen"))) << testing::PrintToString(row);
        ASSERT_EQ(choice(Mood::homing), direction_from_letter(row.at("chosen_unrestricted")));
    }
}

TEST(Arcade, PicksEveryGoldenTarget) {
    const std::map<std::string, int> numbers{{"blinky", 0}, {"pinky", 1}, {"inky", 2}, {"clyde", 3}};
    const std::vector<CsvRow> rows = golden_rows("targets");
    ASSERT_EQ(rows.size(), 500U);
    for (const CsvRow& row : rows) {
        const int number = numbers.at(row.at("ghost"));
        const Hunt hunt{golden_tile(row, "pac"), direction_from_letter(row.at("pac_heading")), golden_tile(row, "own"),
                        golden_tile(row, "blinky"), builtin_maze("arcade")->plan().scatter_targets[number]};
        ASSERT_EQ(chase_target(static_cast<Personality>(number), hunt, true), golden_tile(row, "target"))
            << testing::PrintToString(row);
    }
}

TEST(Arcade, MatchesEveryFrameOfTheGoldenRuns) {
    for (const auto& [name, level] : {std::pair{"run_l1_no_input", 1}, std::pair{"run_l1_script_a", 1},
                                      std::pair{"run_l1_full_clear", 1}, std::pair{"run_l21_script", 21}}) {
        const std::vector<CsvRow> expected = golden_rows(name);
        std::stringstream input;
        for (const CsvRow& row : expected) {
            input << row.at("life") << ',' << row.at("frame") << ',' << row.at("input") << ',' << row.at("random_draws")
                  << ',' << row.at("events") << '\n';
        }
        std::stringstream output;
        trace_arcade_run(input, output, level);
        const std::vector<CsvRow> traced = read_csv(output);
        ASSERT_GT(expected.size(), 1'000U);
        ASSERT_EQ(traced.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) ASSERT_EQ(traced[index], expected[index]) << name;
    }
}

TEST(Arcade, HasTheLevelTable) {
    // Fruit points; runner, ghost, tunnel and both frenzy speeds; frenzy dots; seconds of fright.
    const std::array<std::array<int, 9>, 22> table{{
        {100, 80, 75, 40, 80, 85, 20, 10, 6},      {300, 90, 85, 45, 90, 95, 30, 15, 5},
        {500, 90, 85, 45, 90, 95, 40, 20, 4},      {500, 90, 85, 45, 90, 95, 40, 20, 3},
        {700, 100, 95, 50, 100, 105, 40, 20, 2},   {700, 100, 95, 50, 100, 105, 50, 25, 5},
        {1000, 100, 95, 50, 100, 105, 50, 25, 2},  {1000, 100, 95, 50, 100, 105, 50, 25, 2},
        {2000, 100, 95, 50, 100, 105, 60, 30, 1},  {2000, 100, 95, 50, 100, 105, 60, 30, 5},
        {3000, 100, 95, 50, 100, 105, 60, 30, 2},  {3000, 100, 95, 50, 100, 105, 80, 40, 1},
        {5000, 100, 95, 50, 100, 105, 80, 40, 1},  {5000, 100, 95, 50, 100, 105, 80, 40, 3},
        {5000, 100, 95, 50, 100, 105, 100, 50, 1}, {5000, 100, 95, 50, 100, 105, 100, 50, 1},
        {5000, 100, 95, 50, 100, 105, 100, 50, 0}, {5000, 100, 95, 50, 100, 105, 100, 50, 1},
        {5000, 100, 95, 50, 100, 105, 120, 60, 0}, {5000, 100, 95, 50, 100, 105, 120, 60, 0},
        {5000, 90, 95, 50, 100, 105, 120, 60, 0},  {5000, 90, 95, 50, 100, 105, 120, 60, 0},
    }};
    const auto percent = [](const Speed& speed) { return std::popcount(speed.bits) * 5; };
    const Rules rules = make_rules({});
    for (int number = 1; number <= 22; ++number) {
        const Level& level = rules.level(number);
        const std::array found{level.fruit_points,          percent(level.runner),     percent(level.ghost),
                               percent(level.tunnel_ghost), percent(level.frenzy[0]),  percent(level.frenzy[1]),
                               level.frenzy_dots_left[0],   level.frenzy_dots_left[1], level.fright_half_steps / 120};
        EXPECT_EQ(found, table[number - 1]) << "level " << number;
    }
}

TEST(Arcade, FlashesFiveTimesFromTick238OrThreeTimesInAOneSecondFright) {
    const Rules rules = make_rules({});
    for (const auto& [level, first_white, flashes] :
         {std::array{1, 238, 5}, std::array{5, 0, 5}, std::array{9, 0, 3}}) {
        State state;
        state.level = level;
        std::vector<Tick> starts;
        bool was_white = false;
        const int half_steps = rules.level(level).fright_half_steps;
        for (state.fright_left = half_steps; state.fright_left > 0; --state.fright_left) {
            const bool white = is_fright_flashing(state, rules);
            if (white && !was_white) starts.push_back((half_steps - state.fright_left) / 2);
            was_white = white;
        }
        ASSERT_EQ(std::ssize(starts), flashes);
        EXPECT_EQ(starts.front(), first_white);
    }
}

TEST(Arcade, DrawsFrightenedDirectionsWithTheOriginalsBias) {
    Random random;
    std::map<Direction, int> counts;
    for (int draw = 0; draw < 100'000; ++draw) ++counts[draw_fright_direction(random)];
    EXPECT_NEAR(counts[Direction::right], 25'200, 500);
    EXPECT_NEAR(counts[Direction::down], 28'500, 500);
    EXPECT_NEAR(counts[Direction::left], 29'900, 500);
    EXPECT_NEAR(counts[Direction::up], 16'300, 500);
}

TEST(Arcade, GivesOneExtraLifeAt10000) {
    Table table({});
    table.run_to(Phase::playing);
    for (const Tile tile : {Tile{1, 1}, Tile{5, 1}}) {
        table.actor(0).score = 9'990;
        table.feed(0, tile);
        EXPECT_EQ(table.actor(0).lives, 4);
    }
    EXPECT_EQ(table.events_of(EventKind::extra_life).size(), 1U);
}

TEST(Arcade, ShowsFruitAt70And170DotsFor541To600Ticks) {
    Table table({});
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    for (const int dots : {70, 170}) {
        table.run(60);
        table.state.dots_eaten = dots - 1;
        table.run();
        EXPECT_EQ(table.state.fruit_until, 0);
        table.state.dots_eaten = dots;
        table.run();
        const Tick shown = table.run_until([&] { return table.state.fruit_until == 0; });
        EXPECT_GE(shown, 541);
        EXPECT_LE(shown, 600);
    }
}

TEST(Arcade, PausesForTheMeasuredTimes) {
    Table table({});
    EXPECT_EQ(table.run_to(Phase::playing), 180);
    table.run_to(Phase::dying);
    EXPECT_EQ(table.run_to(Phase::ready), 220);
    EXPECT_EQ(table.run_to(Phase::playing), 120);
    table.leave_only({{1, 1}});
    table.feed(0, {1, 1});
    ASSERT_EQ(table.state.phase, Phase::cleared);
    EXPECT_EQ(table.run_to(Phase::ready), 235);
    EXPECT_EQ(table.state.level, 2);
    EXPECT_EQ(table.state.dots.count(), 244);
}

TEST(Arcade, AGhostEatenInTheDoorwayGoesUpToTheStepAndBackIn) {
    Table table({});
    table.run_to(Phase::playing);
    table.feed_energizer(0);
    const Pixel step = table.maze->home();
    Actor& ambusher = table.ghost(1);
    table.run_until([&] { return ambusher.position.y == step.y + 2; });
    table.actor(0).position = step;
    table.run();
    ASSERT_EQ(ambusher.status, Status::eaten);
    table.run_until([&] { return ambusher.status == Status::entering; }, 62);
    EXPECT_EQ(ambusher.position.x, step.x);
}

// Head on along the row of the second dots from the top, from each of many distances.
int escapes_by_swapping_tiles(const GameSettings& settings, SeatSet players) {
    int escapes = 0;
    for (int gap = 0; gap < 48; ++gap) {
        Table table(settings, {.players = players});
        table.run_to(Phase::playing);
        table.state.dots = {};
        table.put(0, {13, 29}, Direction::right);
        table.put(4, {20, 29}, Direction::left);
        table.actor(0).position.x -= gap % 8;
        table.actor(4).gait_positions[0] = static_cast<std::uint8_t>(gap / 8 * 5);
        table.state.wave = 7;
        table.run(45);
        if (table.state.phase == Phase::playing) ++escapes;
    }
    return escapes;
}

TEST(Arcade, LetsOnlyItsComputerGhostsPassThroughARunner) {
    EXPECT_GT(escapes_by_swapping_tiles({}, seats_of({0})), 0);
    EXPECT_EQ(escapes_by_swapping_tiles({}, seats_of({0, 4})), 0);
    EXPECT_EQ(escapes_by_swapping_tiles({RuleSet::adventure}, seats_of({0})), 0);
}

TEST(Arcade, PathfindingGhostsTakeTheTunnelWhereGreedyOnesGoStraightForTheRunner) {
    for (const bool pathfinding : {false, true}) {
        Table table({.pathfinding_ghosts = pathfinding});
        table.state.wave = 7;
        table.put(0, {24, 14}, Direction::left);
        table.put(4, {6, 14}, Direction::down);
        EXPECT_EQ(choose_way(table.state, *table.maze, table.rules, table.actor(4), Mood::hunting),
                  pathfinding ? Direction::left : Direction::right);
    }
}

}  // namespace
}  // namespace gobblenet
