#include <gtest/gtest.h>

#include "common/maze/builtin.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

Table playing_royale(int players) {
    Table table({.mode = Mode::royale}, {.players = first_seats(players)});
    table.run_to(Phase::playing);
    return table;
}

// As if the others had been caught.
void win_round(Table& table, SeatSet survivors) {
    table.run_to(Phase::playing);
    for (const Seat seat : table.seats_in(Role::runner)) {
        if (!survivors.has(seat)) table.actor(seat).role = Role::ghost;
    }
    table.run_until([&] { return table.state.phase != Phase::playing; }, 2);
    table.run_until([&] { return table.state.phase != Phase::round_over; });
}

TEST(Royale, StartsEightRunnersAndRotatesTheRest) {
    EXPECT_EQ(count_role(playing_royale(4).state, Role::ghost), 4);
    Table table = playing_royale(10);
    EXPECT_EQ(table.seats_in(Role::ghost), (std::vector{8, 9, 10, 11}));
    win_round(table, seats_of({0}));
    EXPECT_EQ(table.seats_in(Role::ghost), (std::vector{6, 7, 10, 11}));
}

TEST(Royale, PassesTheStartsRoundFromOneRoundToTheNext) {
    Table table({.mode = Mode::royale}, {.players = first_seats(4)});
    const Pixel second_start = table.actor(1).position;
    win_round(table, seats_of({0}));
    EXPECT_EQ(table.actor(0).position, second_start);
}

TEST(Royale, EqualsBounceApartAndNeverPass) {
    Table table = playing_royale(4);
    table.shield(Role::ghost);
    table.put(0, {10, 29}, Direction::right);
    table.put(1, {17, 29}, Direction::left);
    table.inputs.joysticks = {Direction::right, Direction::left};
    for (Tick tick = 0; tick < 200; ++tick) {
        table.run();
        ASSERT_LT(table.actor(0).position.x, table.actor(1).position.x);
    }
    EXPECT_GT(table.events_of(EventKind::bounced).size(), 2U);
    EXPECT_EQ(count_role(table.state, Role::runner), 4);
}

TEST(Royale, APoweredRunnerEatsARivalWhoReplacesAComputerGhost) {
    Table table = playing_royale(4);
    table.feed_energizer(1);
    table.put_on(0, 1);
    table.run();
    EXPECT_EQ(table.actor(0).role, Role::ghost);
    EXPECT_EQ(table.events_of(EventKind::runner_eaten).at(0).other, 1);
    EXPECT_EQ(count_role(table.state, Role::ghost), 4);
}

TEST(Royale, OnlyThePoweredRunnerSpeedsUp) {
    Table table = playing_royale(4);
    table.feed_energizer(1);
    table.state.dots = {};
    table.shield(Role::ghost);
    table.put(0, {1, 5}, Direction::right);
    table.put(1, {1, 29}, Direction::right);
    table.run(64);
    EXPECT_EQ(table.actor(0).position.x, 11 + 64);
    EXPECT_EQ(table.actor(1).position.x, 11 + 72);
}

TEST(Royale, PowerIsHalfAsFastAgainInTheLastMinuteUnderEveryRuleSet) {
    for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
        Table table({rule_set, Mode::royale}, {.players = first_seats(2)}, builtin_maze("arcade"));
        table.run_to(Phase::playing);
        table.shield(Role::runner);
        const auto lead_of_power = [&] {
            table.state.dots = {};
            table.put(0, {1, 5}, Direction::right);
            table.put(1, {1, 29}, Direction::right);
            table.shield(Role::runner);
            table.actor(1).powered_until = table.state.tick + 120;
            table.run(120);
            return static_cast<double>(table.actor(1).position.x - 11) / (table.actor(0).position.x - 11);
        };
        table.run(57 * ticks_per_second);
        EXPECT_LT(lead_of_power(), 1.2);
        table.run(ticks_per_second);
        EXPECT_NEAR(lead_of_power(), 1.5, 0.04);
    }
}

TEST(Royale, AFallenPlayerReturnsByMakingACatch) {
    Table table = playing_royale(4);
    table.put_on(7, 0);
    table.run();
    ASSERT_EQ(table.actor(0).role, Role::ghost);
    table.put_on(0, 1);
    table.run();
    EXPECT_EQ(table.seats_in(Role::runner), (std::vector{0, 2, 3}));
}

TEST(Royale, FruitRefillsTheMaze) {
    Table table = playing_royale(4);
    table.leave_only({{1, 1}});
    table.state.fruit_until = 1'000;
    table.put(0, {13, 17}, Direction::right);
    table.run_until([&] { return table.state.fruit_until == 0; }, 6);
    EXPECT_GE(table.state.dots.count(), 244 - 3);  // The others may eat on the same tick.
}

TEST(Royale, TheBestRoundScoreWinsAfterTwoMinutes) {
    Table table = playing_royale(4);
    table.shield(Role::runner);
    table.actor(1).score = table.actor(1).score_before = 50'000;
    table.actor(2).score = 9'000;
    EXPECT_EQ(table.run_to(Phase::round_over), 2 * 60 * ticks_per_second);
    EXPECT_EQ(table.state.winners, seats_of({2}));
}

TEST(Royale, TheBestRoundScoreWinsIfTheLastFallTogether) {
    Table table = playing_royale(2);
    table.actor(1).score = 500;
    table.put_on(3, 0);
    table.put_on(5, 1);
    table.run();
    EXPECT_EQ(table.state.phase, Phase::round_over);
    EXPECT_EQ(table.state.winners, seats_of({1}));
}

TEST(Royale, ThreeRoundsWinTheMatch) {
    Table table = playing_royale(4);
    for (const Seat winner : {2, 0, 2, 2}) {
        ASSERT_NE(table.state.phase, Phase::over);
        win_round(table, seats_of({winner}));
    }
    EXPECT_EQ(table.state.phase, Phase::over);
    EXPECT_EQ(table.state.winners, seats_of({2}));
}

TEST(Royale, TheMostAfterSevenRoundsWin) {
    Table table = playing_royale(8);
    for (const Seat winner : {0, 1, 2, 3, 4, 5, 5}) win_round(table, seats_of({winner}));
    EXPECT_EQ(table.state.phase, Phase::over);
    EXPECT_EQ(table.state.winners, seats_of({5}));
}

TEST(Royale, TiedLeadersPlayThirtySecondsOfSuddenDeathAndThenShare) {
    Table table = playing_royale(8);
    for (const Seat winner : {0, 1, 2, 3, 3, 5, 5}) win_round(table, seats_of({winner}));
    EXPECT_EQ(table.seats_in(Role::runner), (std::vector{3, 5}));
    table.run_to(Phase::playing);
    Table decided = table;
    decided.put_on(0, 3);
    decided.run();
    EXPECT_EQ(decided.state.phase, Phase::over);
    EXPECT_EQ(decided.state.winners, seats_of({5}));
    table.shield(Role::runner);
    EXPECT_EQ(table.run_to(Phase::over), 30 * ticks_per_second);
    EXPECT_EQ(table.state.winners, seats_of({3, 5}));
}

}  // namespace
}  // namespace gobblenet
