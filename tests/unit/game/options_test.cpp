// Handicaps, the clock in classic, and the orchard without a game over.
#include <gtest/gtest.h>

#include "common/wire/settings_wire.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

Table handicapped(Mode mode, Seat seat, std::uint8_t steps) {
    Lineup lineup{.players = first_seats(4)};
    lineup.entrants[seat].handicap = steps;
    Table table({.mode = mode}, lineup);
    table.run_to(Phase::playing);
    return table;
}

void be_caught(Table& table) {
    table.put_on(table.seats_in(Role::ghost).front(), 0);
    table.run();
}

TEST(Handicap, EachStepSavesARunnerFromOneCatchInEveryMode) {
    for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
        Table table = handicapped(mode, 0, mode == Mode::royale ? 1 : 2);  // There everyone has one more.
        for (const int left : {1, 0}) {
            be_caught(table);
            EXPECT_EQ(table.actor(0).shields, left);
            EXPECT_TRUE(is_running(table.actor(0)) && is_protected(table.state, table.actor(0)));
        }
        EXPECT_EQ(table.events_of(EventKind::shield_broke).size(), 2U);
        be_caught(table);
        EXPECT_EQ(table.events_of(EventKind::runner_caught).size(), 1U);
    }
}

TEST(Handicap, AShieldStopsARivalToo) {
    Table table = handicapped(Mode::royale, 0, 1);
    table.feed_energizer(1);
    table.put_on(1, 0);
    table.run();
    EXPECT_EQ(table.actor(0).role, Role::runner);
    EXPECT_EQ(table.events_of(EventKind::shield_broke).at(0).other, 1);
}

TEST(Handicap, PaysMoreForAMealAndIsCappedAtTheGreatest) {
    Table table = handicapped(Mode::tag, 0, 200);
    EXPECT_EQ(table.actor(0).entrant.handicap, handicap::greatest);
    table.actor(0).score = 0;
    table.feed(0, {1, 1});
    EXPECT_EQ(table.actor(0).score, 13);
}

TEST(Handicap, MakesAGhostAboutASixthFasterAtTheGreatest) {
    const auto distance = [](std::uint8_t steps) {
        Lineup lineup{.players = seats_of({0, 4})};
        lineup.entrants[4].handicap = steps;
        Table table({}, lineup);
        table.run_to(Phase::playing);
        table.put(4, {1, 5}, Direction::right);
        table.run(122);
        return table.actor(4).position.x - 11.0;
    };
    EXPECT_NEAR(distance(handicap::greatest) / distance(0), 1.16, 0.03);
}

TEST(Handicap, ComesWithALatecomerAndLeavesWithThem) {
    Table table = handicapped(Mode::tag, 0, 0);
    table.inputs.entrants[5] = {.program = true, .handicap = 2};
    table.command(5, SeatCommand::join);
    EXPECT_EQ(table.actor(5).entrant, (Entrant{true, 2}));
    table.command(5, SeatCommand::leave);
    EXPECT_EQ(table.actor(5).entrant, Entrant{});
}

TEST(TimedGame, EndsAfterThreeMinutesOfPlayAndItsClockStopsInPauses) {
    Table table({.timed = true});
    Tick played = 0;
    for (int life = 0; life < 2; ++life) {
        table.run_to(Phase::playing);
        table.run(100);
        be_caught(table);
        played += 101;
    }
    table.run_to(Phase::playing);
    table.shield(Role::runner);
    EXPECT_EQ(played + table.run_to(Phase::over), 3 * 60 * ticks_per_second);
    EXPECT_EQ(table.state.winners, seats_of({0}));
}

TEST(Orchard, TellsHowLongItTookToClear) {
    Table table({RuleSet::orchard});
    table.run_to(Phase::playing);
    Table lost = table;
    table.shield(Role::runner);
    table.run(500);
    table.leave_only({{1, 4}});
    table.put(0, {1, 4}, Direction::up);
    const Tick last_steps = table.run_to(Phase::cleared);
    table.run_to(Phase::over);
    EXPECT_EQ(clear_time(table.state, table.rules), 500 + last_steps);

    be_caught(lost);
    lost.run_to(Phase::over);
    EXPECT_EQ(clear_time(lost.state, lost.rules), std::nullopt);
}

TEST(Orchard, WithoutAGameOverGoesOnAfterEveryCatch) {
    Table table({.rule_set = RuleSet::orchard, .no_game_over = true});
    for (int catches = 0; catches < 5; ++catches) {
        table.run_to(Phase::playing);
        be_caught(table);
        ASSERT_EQ(table.state.phase, Phase::dying);
    }
    EXPECT_FALSE(make_rules({.no_game_over = true}).endless_lives);
}

TEST(GameSettings, KeepBothOptionsOnTheWire) {
    for (const GameSettings& settings : {GameSettings{.timed = true}, GameSettings{.no_game_over = true}}) {
        EXPECT_EQ(decode_settings(encode_settings(settings)), settings);
    }
}

}  // namespace
}  // namespace gobblenet
