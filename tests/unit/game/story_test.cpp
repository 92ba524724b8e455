#include <algorithm>

#include <gtest/gtest.h>

#include "common/game/story/awards.hpp"
#include "tests/unit/game/invariants.hpp"

namespace gobblenet {
namespace {

struct Story {
    Table table;
    Statistics statistics{};

    void run(Tick ticks) {
        for (; ticks > 0; --ticks) {
            table.run();
            statistics.count(table.state);
        }
    }

    void catch_by(Seat ghost, Seat runner) {
        table.put_on(ghost, runner);
        run(1);
    }
};

// The runs last 10, 5 and then 2 seconds, and the first runner makes the second catch.
Story three_runs() {
    Story story{Table({.mode = Mode::tag}, {.players = first_seats(2)})};
    story.table.shield(Role::runner);
    story.run(timing::countdown + 599);
    story.catch_by(1, 0);
    story.table.shield(Role::runner);
    story.run(299);
    story.catch_by(0, 1);
    story.table.shield(Role::runner);
    story.run(120);
    return story;
}

TEST(Statistics, CountCatchesAndRunsToTheTick) {
    const Statistics statistics = three_runs().statistics;
    const PlayerStatistics& first = statistics.of(0);
    EXPECT_EQ(first.catches, 1);
    EXPECT_EQ(first.times_caught, 1);
    EXPECT_EQ(first.runs, 2);
    EXPECT_EQ(first.longest_run, 600);
    EXPECT_EQ(first.time_running, 720);
    EXPECT_EQ(first.time_hunting, 300);
    EXPECT_EQ(statistics.of(1).longest_run, 300);
}

TEST(Statistics, ForgetAPlayerWhoLeaves) {
    Story story = three_runs();
    story.table.inputs.commands[1] = SeatCommand::leave;
    story.run(1);
    EXPECT_EQ(story.statistics.of(1), PlayerStatistics{});
}

TEST(Awards, SayMostOnlyOfWhoeverDidMost) {
    const auto awards = give_awards(three_runs().statistics, first_seats(2));
    EXPECT_EQ(awards[0], (Award{"Escape artist", "Longest run: 10 s"}));
    EXPECT_EQ(awards[1], (Award{"Top hunter", "Joint most catches: 1"}));
}

TEST(Awards, ClaimNothingForWhoeverDidNothing) {
    EXPECT_EQ(give_awards({}, seats_of({3}))[3], (Award{"Good sport", "Joined in"}));
}

TEST(Awards, DifferEvenInACrowdThatNeverSteers) {
    const SeatSet players = first_seats(15);
    Story story{Table({.mode = Mode::tag}, {.players = players})};
    while (story.table.state.phase != Phase::over) story.run(1);
    const auto awards = give_awards(story.statistics, players);
    for (const Seat seat : players)
        EXPECT_LE(std::ranges::count(awards, awards[seat].title, &Award::title), 2) << awards[seat].title;
}

class WholeMatch : public testing::TestWithParam<Mode> {};

TEST_P(WholeMatch, HasStatisticsThatAgreeWithItsEventsAndAnAwardForEveryone) {
    const SeatSet players = first_seats(GetParam() == Mode::classic ? 6 : 9);
    Story story{Table({.mode = GetParam()}, {.players = players, .seed = 4})};
    BotHands hands(Skill::easy, 4);
    Tick last_play = 0;
    while (story.table.state.phase != Phase::over) {
        if (story.table.state.phase == Phase::playing) last_play = story.table.state.tick + 1;
        hands.steer(story.table);
        story.run(1);
    }
    const auto awards = give_awards(story.statistics, players);
    for (const Seat seat : players) {
        const PlayerStatistics& figures = story.statistics.of(seat);
        EXPECT_EQ(figures.catches,
                  std::ranges::count(story.table.events_of(EventKind::runner_caught), seat, &Event::other));
        EXPECT_EQ(figures.ghosts_eaten,
                  std::ranges::count(story.table.events_of(EventKind::ghost_eaten), seat, &Event::seat));
        EXPECT_LE(figures.time_running + figures.time_hunting, time_played(story.table.state));
        EXPECT_NE(awards[seat].title, "Good sport");
        EXPECT_EQ(std::ranges::count(awards, awards[seat].title, &Award::title), 1) << awards[seat].title;
        EXPECT_LE(awards[seat].title.size(), max_award_title);
        EXPECT_LE(awards[seat].detail.size(), max_award_detail);
    }
    ASSERT_TRUE(story.statistics.winning_moment());
    EXPECT_EQ(story.statistics.winning_moment()->tick, last_play - last_play % WinningMoment::ticks_between_points);
    EXPECT_TRUE(story.table.state.winners.has(story.statistics.winning_moment()->seat));
}

INSTANTIATE_TEST_SUITE_P(Story, WholeMatch, testing::Values(Mode::classic, Mode::tag, Mode::royale));

}  // namespace
}  // namespace gobblenet
