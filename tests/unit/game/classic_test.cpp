#include <gtest/gtest.h>

#include "common/game/movement.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

Table playing_classic(std::initializer_list<Seat> players, std::shared_ptr<const Maze> maze = nullptr) {
    Table table({}, {.players = seats_of(players)}, std::move(maze));
    table.run_to(Phase::playing);
    return table;
}

TEST(Classic, WithCompanyOnlyTheCaughtRunnerRespawnsAndIsSafeForTwoSeconds) {
    Table table = playing_classic({0, 1});
    table.actor(1).safe_until = 1'000'000;
    table.put_on(4, 0);
    table.run();
    EXPECT_EQ(table.state.phase, Phase::playing);
    EXPECT_EQ(table.actor(0).lives, 2);
    EXPECT_EQ(table.actor(1).lives, 3);
    table.run_until([&] { return table.actor(0).status == Status::roaming; });
    EXPECT_EQ(table.actor(1).spawns, 1);
    const Tick safe_for = table.run_until([&] {
        table.actor(4).position = table.actor(0).position;
        return table.actor(0).status == Status::dying;
    });
    EXPECT_EQ(safe_for, 2 * ticks_per_second);
}

TEST(Classic, EatingAGhostFreezesPlayOnlyForALoneRunner) {
    for (const bool alone : {true, false}) {
        Table table = alone ? playing_classic({0}) : playing_classic({0, 1});
        table.feed_energizer(0);
        table.put_on(4, 0);
        table.run();
        EXPECT_EQ(table.run_until([&] { return table.actor(4).is_eyes(); }), alone ? 60 : 0);
    }
}

TEST(Classic, ARunnerWhoIsOutReturnsOnTheNextLevelAndTheGameEndsWhenAllAre) {
    Table table = playing_classic({0, 1});
    const auto knock_out = [&](Seat seat) {
        table.actor(seat).lives = 1;
        table.put_on(4, seat);
        table.run_until([&] { return table.actor(seat).status == Status::out; });
    };
    table.actor(1).safe_until = 1'000'000;
    knock_out(0);
    table.leave_only({{1, 1}});
    table.feed(1, {1, 1});
    table.run_to(Phase::ready);
    EXPECT_EQ(table.actor(0).status, Status::roaming);
    EXPECT_EQ(table.actor(0).lives, 1);
    table.run_to(Phase::playing);
    table.actor(1).score += 1'000;
    knock_out(0);
    knock_out(1);
    EXPECT_EQ(table.state.phase, Phase::over);
    EXPECT_EQ(table.state.winners, seats_of({1}));
}

TEST(Classic, GhostsHuntTheNearestRunner) {
    Table table = playing_classic({0, 1});
    table.state.wave = 1;
    table.put(0, {1, 1}, Direction::left);
    table.put(1, {26, 29}, Direction::left);
    table.put(4, {21, 20}, Direction::left);
    EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 4), (Tile{26, 29}));
    table.actor(1).unknown = true;
    EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 4), (Tile{1, 1}));
}

TEST(Classic, AnUnknownRunnerIsUnmovedAndUntouchable) {
    Table table = playing_classic({0});
    table.put_on(4, 0);
    table.actor(0).unknown = true;
    const Actor before = table.actor(0);
    table.run(60);
    EXPECT_TRUE(table.actor(0) == before);
}

TEST(Classic, RejoiningGivesNoLivesOrProtection) {
    Table table = playing_classic({0, 1});
    table.actor(1).lives = 1;
    table.command(1, SeatCommand::leave);
    EXPECT_EQ(table.actor(1).role, Role::none);
    table.command(2, SeatCommand::rejoin);
    EXPECT_EQ(table.actor(2).lives, 1);
    EXPECT_FALSE(is_protected(table.state, table.actor(2)));
    table.command(3, SeatCommand::join);
    EXPECT_EQ(table.actor(3).lives, 3);
    EXPECT_TRUE(is_protected(table.state, table.actor(3)));
    table.command(8, SeatCommand::join);
    EXPECT_EQ(table.actor(8).role, Role::none);
}

TEST(PlayingAGhost, TakesOverWhereTheGhostIsAndHandsItBack) {
    Table table = playing_classic({0});
    table.shield(Role::runner);
    table.run(100);
    const Actor before = table.actor(4);
    table.command(4, SeatCommand::join);
    EXPECT_EQ(table.actor(4).spawns, before.spawns);
    EXPECT_EQ(table.actor(4).control, Control::joystick);
    table.command(4, SeatCommand::leave);
    EXPECT_EQ(table.actor(4).control, Control::computer);
    table.state.wave = 7;
    EXPECT_NO_THROW(
        table.run_until([&] { return tile_of(table.actor(4).position) == tile_of(table.actor(0).position); }));
}

TEST(PlayingAGhost, Scores1600ACatch) {
    Table table = playing_classic({0, 5});
    table.put_on(5, 0);
    table.run();
    EXPECT_EQ(table.actor(5).score, 1'600);
    EXPECT_EQ(table.state.phase, Phase::dying);
}

TEST(PlayingAGhost, MovesAtTheComputersSpeedAndNeverStandsStill) {
    Table table = playing_classic({0, 4});
    table.shield(Role::runner);
    table.put(4, {1, 29}, Direction::right);
    table.inputs.joysticks[4] = Direction::right;
    table.run(160);
    EXPECT_EQ(table.actor(4).position.x - centre_of({1, 29}).x, 150);
    table.run(70);
    EXPECT_EQ(table.actor(4).heading, Direction::up);
}

TEST(PlayingAGhost, IgnoresNoUpTilesAndForcedReversals) {
    Table table = playing_classic({0, 4});
    table.put(4, {14, 23}, Direction::right);
    table.actor(0).position = centre_of({1, 1});
    table.inputs.joysticks[4] = Direction::up;
    table.state.wave_clock = 419;
    table.run(24);
    EXPECT_EQ(table.state.wave, 1);
    EXPECT_EQ(tile_of(table.actor(4).position), (Tile{15, 21}));
}

int reversals_in_five_seconds(Table& table) {
    table.shield(Role::runner);
    table.put(4, {13, 29}, Direction::right);
    int reversals = 0;
    for (Tick tick = 0; tick < 5 * ticks_per_second; ++tick) {
        const Direction before = table.actor(4).heading;
        table.inputs.joysticks[4] = opposite(before);
        table.run();
        if (table.actor(4).heading == opposite(before)) ++reversals;
    }
    return reversals;
}

TEST(PlayingAGhost, ReversesOnceInTwoSecondsAndFreelyWhileFrightened) {
    Table table = playing_classic({0, 4});
    EXPECT_EQ(reversals_in_five_seconds(table), 3);
    table.feed_energizer(0);
    EXPECT_GT(reversals_in_five_seconds(table), 100);
}

TEST(PlayingAGhost, CannotDodgeTheCooldownByTwoTurnsAtAJunction) {
    Table table = playing_classic({0, 4});
    table.put(4, {6, 5}, Direction::right);
    table.actor(4).reverse_ready = 1'000'000;
    table.inputs.joysticks[4] = Direction::down;
    table.run_until([&] { return table.actor(4).heading == Direction::down; });
    table.inputs.joysticks[4] = Direction::left;
    table.run(10);
    EXPECT_EQ(table.actor(4).heading, Direction::down);
}

TEST(PlayingAGhost, IsOutInThreeSecondsAndBackInFiveOnAnyMaze) {
    const auto huge = std::make_shared<const Maze>(generate_maze({.seed = 1, .width = 64, .height = 64}));
    for (const auto& maze : {std::shared_ptr<const Maze>(), huge}) {
        Table table = playing_classic({0, 7}, maze);
        const auto is_out = [&] { return table.actor(7).status == Status::roaming; };
        EXPECT_LE(table.run_until(is_out), 3 * ticks_per_second);
        table.feed_energizer(0);
        table.put_on(7, 0);
        table.run();
        ASSERT_EQ(table.actor(7).status, Status::eaten);
        table.shield(Role::runner);
        EXPECT_LE(table.run_until(is_out), 5 * ticks_per_second);
        EXPECT_FALSE(table.actor(7).blue);
    }
}

TEST(PlayingAGhost, DoesNotKeepTheComputersGhostsInTheHouse) {
    Table table = playing_classic({0, 7});
    table.shield(Role::runner);
    table.maze->dots().for_each([&](Tile tile) {
        if (table.state.dots_eaten < 30 && table.state.dots.has(tile)) table.feed(0, tile);
    });
    EXPECT_EQ(table.actor(6).status, Status::leaving);
}

TEST(Classic, ScalesDotThresholdsWithTheMaze) {
    Table table =
        playing_classic({0}, std::make_shared<const Maze>(generate_maze({.seed = 1, .width = 64, .height = 64})));
    table.shield(Role::runner);
    table.maze->dots().for_each([&](Tile tile) {
        if (table.state.fruit_until == 0 && table.state.dots.has(tile)) table.feed(0, tile);
    });
    EXPECT_NEAR(table.state.dots_eaten, table.state.dots_total * 70 / 244.0, 1);
}

}  // namespace
}  // namespace gobblenet
