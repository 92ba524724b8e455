#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "common/game/storm.hpp"
#include "common/maze/builtin.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

void take_shields(Table& table) {
    for (Actor& actor : table.state.actors) actor.shields = 0;
}

Table playing_royale(int players) {
    Table table({.mode = Mode::royale}, {.players = first_seats(players)});
    table.run_to(Phase::playing);
    take_shields(table);
    return table;
}

Table in_showdown(int players) {
    Table table = playing_royale(players);
    table.shield(Role::runner);
    table.run_until([&] { return table.state.showdown; });
    return table;
}

// Keeps the runners where the storm never comes.
void shelter(Table& table) {
    for (const Seat seat : table.seats_in(Role::runner)) table.put(seat, {9, 14}, Direction::up);
    table.shield(Role::runner);
}

Tick shelter_until(Table& table, Phase phase) {
    const auto has_come = [&] {
        shelter(table);
        return table.state.phase == phase;
    };
    return table.run_until(has_come, 10'000);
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

TEST(Royale, StartsPeopleAsRunnersBeforePrograms) {
    Lineup lineup{.players = first_seats(16)};
    for (Seat seat = 0; seat < 13; ++seat) lineup.entrants[seat].program = true;
    Table table({.mode = Mode::royale}, lineup);
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(count_role(table.state, Role::runner), 8);
        for (const Seat person : {13, 14, 15}) EXPECT_EQ(table.actor(person).role, Role::runner);
        win_round(table, seats_of({13}));
    }
}

TEST(Royale, GivesNoSeatAStartOfItsOwn) {
    std::set<std::pair<int, int>> as_runner;
    std::set<int> as_ghost;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Table table({.mode = Mode::royale}, {.players = first_seats(16), .seed = seed});
        as_runner.emplace(table.actor(0).position.x, table.actor(0).position.y);
        as_ghost.insert(table.actor(15).ghost_number);
    }
    EXPECT_EQ(as_runner.size(), 8U);
    EXPECT_EQ(as_ghost.size(), 8U);
}

TEST(Royale, EnergizersLandOneAtATimeFourSecondsAfterTheirMark) {
    Table table = playing_royale(4);
    table.shield(Role::runner);
    for (int landed = 1; landed <= 3; ++landed) {
        const Tile mark = table.state.drop;
        shelter(table);
        EXPECT_EQ(table.state.dots & table.maze->energizers(), TileSet{});
        const auto has_landed = [&] { return item_at(table.state, *table.maze, table.rules, mark) == Item::energizer; };
        EXPECT_EQ(table.run_until(has_landed), 4 * ticks_per_second);
        EXPECT_EQ(std::ssize(table.events_of(EventKind::energizer_dropped)), landed);
        table.feed(0, mark);
        EXPECT_TRUE(eats_rivals(table.state, table.actor(0)));
    }
}

TEST(Royale, EveryRunnerHasAShieldAtTheStartAndAgainAtTheShowdown) {
    EXPECT_EQ(Table({.mode = Mode::royale}, {.players = first_seats(4)}).actor(2).shields, 1);
    const Table table = in_showdown(4);
    EXPECT_EQ(table.state.actors[2].shields, 1);
    EXPECT_EQ(time_played(table.state), 40 * ticks_per_second);
}

TEST(Royale, ACatchInTheShowdownIsFinalAndEarnsAShieldForTheNextRun) {
    Table table = in_showdown(9);
    take_shields(table);
    table.put_on(8, 0);
    table.run();
    EXPECT_EQ(table.actor(0).role, Role::ghost);
    EXPECT_EQ(table.actor(8).role, Role::ghost);
    win_round(table, seats_of({1}));
    EXPECT_EQ(table.actor(8).shields, 2);
    EXPECT_EQ(table.actor(1).shields, 1);
}

TEST(Royale, TheStormClosesToTheHouseAsItForetoldAndTakesTheDots) {
    Table table = in_showdown(4);
    while (table.state.storm_moves_at != 0) {
        const Storm foretold = next_storm(table.state, *table.maze);
        ASSERT_NE(foretold, table.state.storm);
        shelter(table);
        table.run(table.state.storm_moves_at - table.state.tick);
        EXPECT_EQ(table.state.storm, foretold);
        EXPECT_EQ(table.state.dots & clear_of(foretold, *table.maze), table.state.dots);
    }
    EXPECT_EQ(table.state.storm, (Storm{8, 8, 8, 13}));
    EXPECT_EQ(std::ssize(table.events_of(EventKind::storm_moved)), royale::storm_moves);
}

TEST(Royale, ARunnerLastsThreeSecondsInTheStormAndThreeMoreForEachShield) {
    Table table = in_showdown(4);
    shelter(table);
    for (const Seat seat : {0, 1}) table.put(seat, {1 + 25 * seat, 1}, Direction::up);
    table.shield(Role::runner);
    table.actor(0).lost_at = table.actor(1).lost_at = table.actor(0).shields = 0;
    EXPECT_EQ(table.run_until([&] { return table.actor(0).role == Role::ghost; }), 1 + 3 * ticks_per_second);
    EXPECT_EQ(table.events_of(EventKind::lost_in_storm).at(0).seat, 0);
    EXPECT_EQ(table.run_until([&] { return table.actor(1).role == Role::ghost; }), 3 * ticks_per_second);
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

TEST(Royale, PowerIsAQuarterFasterInTheShowdownUnderEveryRuleSet) {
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
        table.run(royale::before_showdown - 3 * ticks_per_second);
        EXPECT_LT(lead_of_power(), 1.15);
        table.run(ticks_per_second);
        EXPECT_NEAR(lead_of_power(), 1.25, 0.04);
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
    EXPECT_GE(table.state.dots.count(), 240 - 3);  // The others may eat on the same tick.
}

TEST(Royale, TheBestRoundScoreWinsAfterTwoMinutes) {
    Table table = playing_royale(4);
    table.shield(Role::runner);
    table.actor(1).score = table.actor(1).score_before = 50'000;
    table.actor(2).score = 9'000;
    EXPECT_EQ(shelter_until(table, Phase::round_over), 2 * 60 * ticks_per_second);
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
    table.run();
    EXPECT_TRUE(table.state.showdown);
    Table decided = table;
    take_shields(decided);
    decided.put_on(0, 3);
    decided.run();
    EXPECT_EQ(decided.state.phase, Phase::over);
    EXPECT_EQ(decided.state.winners, seats_of({5}));
    EXPECT_EQ(shelter_until(table, Phase::over), 30 * ticks_per_second - 1);
    EXPECT_EQ(table.state.winners, seats_of({3, 5}));
}

}  // namespace
}  // namespace gobblenet
