#include <map>

#include <gtest/gtest.h>

#include "common/game/ghosts/steering.hpp"
#include "common/game/movement.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

constexpr int blue = 0;
constexpr int red = 1;
constexpr int yellow = 2;
constexpr int grey = 3;

class Retro : public testing::Test {
protected:
    static double ticks_for(int counts) { return counts / 18.2 * ticks_per_second; }

    Table table{{RuleSet::retro}};
};

TEST_F(Retro, StartsAsDrawn) {
    const Maze& maze = *table.maze;
    EXPECT_EQ(maze.width(), 32);
    EXPECT_EQ(maze.height(), 26);
    EXPECT_EQ(maze.dots().count(), 226);
    EXPECT_EQ(maze.energizers().count(), 4);
    EXPECT_EQ(table.actor(0).position, centre_of({7, 11}));
    EXPECT_EQ(table.actor(0).heading, Direction::up);
    EXPECT_EQ(table.actor(0).lives, 3);
    EXPECT_EQ(table.ghost(blue).position, centre_of({17, 11}));
    EXPECT_EQ(table.ghost(blue).heading, Direction::right);
    EXPECT_EQ(table.ghost(red).position, centre_of({19, 12}));
    EXPECT_EQ(table.ghost(red).heading, Direction::down);
    EXPECT_EQ(table.ghost(red).status, Status::roaming);
    EXPECT_EQ(table.ghost(yellow).position, centre_of({15, 11}));
    EXPECT_EQ(table.ghost(grey).position, centre_of({16, 14}));
    EXPECT_EQ(maze.cell({18, 12}).terrain, Terrain::door);
    EXPECT_FALSE(maze.exits({19, 12}).has(Direction::left));
}

TEST_F(Retro, JoinsTopAndBottomByATunnel) {
    table.run_to(Phase::playing);
    table.put(0, {16, 1}, Direction::up);
    table.run_until([&] { return tile_of(table.actor(0).position) == Tile{16, 24}; }, 40);
    EXPECT_EQ(table.actor(0).heading, Direction::up);
}

TEST_F(Retro, HasItsSpeedsToOnePercent) {
    const std::array ghosts{40.0,  42.31, 44.62, 46.92, 49.23, 51.54, 53.85, 56.15,
                            58.46, 60.77, 63.08, 65.38, 67.69, 70.0,  70.0,  70.0};
    for (int number = 1; number <= 16; ++number) {
        const Level& level = table.rules.level(number);
        const double pace = ghosts[number - 1];
        EXPECT_NEAR(pace_of(level.runner), 50, 0.5);
        EXPECT_NEAR(pace_of(level.powered_runner), 50, 0.5);
        EXPECT_NEAR(pace_of(level.ghost), pace, pace / 100);
        EXPECT_NEAR(pace_of(level.frightened_ghost), pace - 20, (pace - 20) / 100);
        EXPECT_NEAR(pace_of(level.tunnel_ghost), pace - 20, (pace - 20) / 100);
    }
    EXPECT_NEAR(pace_of(table.rules.eyes), 100, 1);
}

TEST_F(Retro, CountsPowerAt18Point2Hertz) {
    const std::array counts{273, 198, 162, 126, 90, 90, 90, 90, 90, 90, 90, 90, 90, 20, 20};
    for (int number = 1; number <= 15; ++number) {
        Table game({RuleSet::retro}, {.players = {1}, .level = number});
        game.run_to(Phase::playing);
        game.shield(Role::runner);
        game.feed_energizer(0);
        EXPECT_NEAR(game.run_until([&] { return game.state.fright_left == 0; }), ticks_for(counts[number - 1]), 1.5);
    }
}

TEST_F(Retro, ScoresPelletsAndGhostsWhereTheyWereEaten) {
    table.run_to(Phase::playing);
    table.feed_energizer(0);
    EXPECT_EQ(table.actor(0).score, 50);
    table.state.dots = {};
    for (const int number : {blue, red, yellow, grey}) {
        EXPECT_FALSE(table.ghost(number).must_reverse);
        table.put_on(4 + number, 0);
        table.run();
        const Event meal = table.events_of(EventKind::ghost_eaten).back();
        EXPECT_EQ(meal.value, 50 * (number + 1));
        EXPECT_EQ(meal.position, table.ghost(number).position);
        table.run_until([&] { return table.state.freeze_ends == 0; });
    }
    EXPECT_EQ(table.actor(0).score, 550);
}

TEST_F(Retro, EndsAtTheLastDotWithPelletsLeftAndHasNoFruitScatterOrExtraLife) {
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    table.actor(0).score = 9'990;
    table.maze->dots().for_each([&](Tile tile) {
        if (table.state.dots.has(tile)) table.feed(0, tile);
        ASSERT_FALSE(is_scattering(table.state, table.rules));
    });
    EXPECT_EQ(table.state.phase, Phase::cleared);
    EXPECT_EQ(table.state.dots, table.maze->energizers());
    EXPECT_EQ(table.actor(0).score, 9'990 + 2'260);
    EXPECT_EQ(table.actor(0).lives, 3);
    EXPECT_TRUE(table.events_of(EventKind::fruit_appeared).empty());
}

TEST_F(Retro, TurnsOnlyAtTileCentres) {
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    Random random;
    int turns = 0;
    for (Tick tick = 0; tick < 3'000; ++tick) {
        if (tick % 7 == 0) table.inputs.joysticks[0] = all_directions[random.below(4)];
        const Actor before = table.actor(0);
        table.run();
        const Actor& runner = table.actor(0);
        ASSERT_EQ(past_centre(runner.position, clockwise(runner.heading)), 0);
        if (runner.heading == before.heading) continue;
        ++turns;
        ASSERT_EQ(past_centre(runner.position, runner.heading), 1);
    }
    EXPECT_GT(turns, 50);
}

TEST_F(Retro, TouchesUnderTenPixelsOnBothAxes) {
    for (const auto& [x, y, touches] : {std::array{9, 0, 1}, {10, 0, 0}, {9, 9, 1}, {0, 10, 0}, {-9, -9, 1}}) {
        Table game({RuleSet::retro});
        game.run_to(Phase::playing);
        game.put(4 + red, {19, 12}, Direction::down);
        game.actor(0).position = {centre_of({19, 12}).x + x, centre_of({19, 12}).y + y};
        game.actor(0).stall = 7;
        game.ghost(red).gait_positions = {};  // It does not move on the first tick.
        game.run();
        EXPECT_EQ(game.state.phase == Phase::dying, touches == 1) << x << ',' << y;
    }
}

TEST_F(Retro, LetsGhostsOutByAHouseClockThatWrapsAt240) {
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    const Tick began = table.state.tick;
    const auto leaves_at = [&](int number) {
        table.run_until([&] { return table.ghost(number).status == Status::leaving; });
        return table.state.tick - began;
    };
    EXPECT_NEAR(leaves_at(blue), ticks_for(50), 1.5);
    EXPECT_NEAR(leaves_at(yellow), ticks_for(150), 1.5);
    table.ghost(red).status = Status::eaten;
    table.run_until([&] { return table.ghost(red).status == Status::waiting; });
    EXPECT_EQ(table.ghost(red).position, centre_of({16, 12}));
    EXPECT_NEAR(leaves_at(red), ticks_for(240 + 100), 1.5);
}

TEST_F(Retro, LetsTheGreyGhostOutAtCount200) {
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    EXPECT_NEAR(table.run_until([&] { return table.ghost(grey).status == Status::leaving; }), ticks_for(200), 1.5);
}

TEST_F(Retro, GivesEachGhostItsTarget) {
    const auto target_from = [&](int number, Tile runner) {
        table.put(4 + number, {1, 1}, Direction::right);
        table.put(0, runner, Direction::left);
        return ghost_target(table.state, *table.maze, table.rules, 4 + number);
    };
    EXPECT_EQ(target_from(red, {30, 24}), (Tile{30, 24}));
    EXPECT_EQ(target_from(yellow, {9, 9}), (Tile{9, 9}));
    EXPECT_EQ(target_from(yellow, {10, 1}), std::nullopt);
    EXPECT_EQ(target_from(yellow, {1, 10}), std::nullopt);
    EXPECT_EQ(target_from(grey, {12, 12}), (Tile{12, 12}));
    EXPECT_EQ(target_from(grey, {13, 1}), std::nullopt);
}

TEST_F(Retro, SendsTheBlueGhostWhereTheRunnerWasUntilItGetsThere) {
    const auto decide_on = [&](Tile tile) {
        table.put(4 + blue, tile, first_of(table.maze->exits(tile)));
        choose_way(table.state, *table.maze, table.rules, table.ghost(blue), Mood::hunting);
        return ghost_target(table.state, *table.maze, table.rules, 4 + blue);
    };
    EXPECT_EQ(decide_on({19, 12}), (Tile{7, 11}));
    table.put(0, {16, 1}, Direction::up);
    EXPECT_EQ(decide_on({19, 12}), (Tile{7, 11}));
    EXPECT_EQ(decide_on({7, 11}), (Tile{16, 1}));
}

TEST_F(Retro, SteersTowardTheTargetsColumnOrRowAndOtherwiseEvenly) {
    using enum Direction;
    Random random;
    const Ways all = Ways{}.with(up).with(left).with(right);
    EXPECT_EQ(steer_by_axis({5, 5}, up, all, {9, 0}, random), right);
    EXPECT_EQ(steer_by_axis({5, 5}, up, all.without(right), {9, 0}, random), up);
    EXPECT_EQ(steer_by_axis({5, 5}, left, Ways{}.with(left).with(down), {0, 6}, random), down);
    std::map<Direction, int> counts;
    for (int draw = 0; draw < 3'000; ++draw) ++counts[steer_by_axis({5, 5}, up, all, {5, draw % 2 * 9}, random)];
    for (const Direction way : {up, left, right}) EXPECT_NEAR(counts[way], 1'000, 100);
}

TEST_F(Retro, ScaredGhostsIgnoreTheRunner) {
    Tile crossing;
    table.maze->floor().for_each([&](Tile tile) {
        if (table.maze->exits(tile).count() == 4) crossing = tile;
    });
    table.put(4 + red, crossing, Direction::up);
    table.actor(0).position = centre_of({0, crossing.y});
    std::map<Mood, std::map<Direction, int>> counts;
    for (int draw = 0; draw < 400; ++draw) {
        const Mood mood = draw % 2 == 0 ? Mood::hunting : Mood::frightened;
        ++counts[mood][choose_way(table.state, *table.maze, table.rules, table.ghost(red), mood)];
    }
    EXPECT_EQ(counts[Mood::hunting].size(), 1U);
    EXPECT_GT(counts[Mood::frightened].size(), 1U);
}

}  // namespace
}  // namespace gobblenet
