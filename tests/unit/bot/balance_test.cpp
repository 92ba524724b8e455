// Short series of what `bot-balance` measures in full. The bounds allow for the small samples.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/maze/builtin.hpp"
#include "tests/bench/bot_trials.hpp"
#include "tests/bench/camper.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr GameSettings tag_settings{.mode = Mode::tag};

TEST(HardRunner, ClearsTheFirstLevelWithoutLosingALife) {
    EXPECT_GE(try_classic({}, party_of({Skill::hard}), {.count = 20}, 1).flawless_first_levels, 18);
}

TEST(HardRunner, ScoresOverFiftyThousand) {
    EXPECT_GT(median(try_classic({}, party_of({Skill::hard}), {.count = 3}, 7).scores), 50'000);
}

TEST(Skills, EachRunnerOutscoresTheOneBelow) {
    const auto score_of = [](Skill skill) {
        return median(try_classic({}, party_of({skill}), {.count = 21}, 21).scores);
    };
    const double easy = score_of(Skill::easy);
    EXPECT_GT(easy, 2 * score_of(Skill::wander));
    EXPECT_LT(easy, 10'000);
    EXPECT_THAT(score_of(Skill::normal), AllOf(Ge(1.5 * easy), Le(50'000)));
}

TEST(Skills, EachGhostCatchesSoonerThanTheOneBelow) {
    const auto score_against = [](Skill ghosts) {
        const Party party = [ghosts](std::uint64_t seed) {
            std::vector<Player> players = bot_players(std::vector(8, ghosts), seed);
            players[0] = bot_player(Skill::normal, seed);
            players[1] = players[2] = players[3] = nullptr;
            return players;
        };
        return median(try_classic({}, party, {.count = 41}, 21).scores);
    };
    const double normal = score_against(Skill::normal);
    EXPECT_GT(score_against(Skill::easy), normal);
    EXPECT_GT(normal, score_against(Skill::hard));
}

TEST(TagBalance, RunsAreNeitherShortNorEndlessAndEverySeatWins) {
    const ContestFigures figures = try_contest(tag_settings, party_of(std::vector(4, Skill::normal)), {.count = 40});
    EXPECT_THAT(median(figures.run_seconds), AllOf(Ge(15), Le(40)));
    for (Seat seat = 0; seat < 4; ++seat) EXPECT_THAT(figures.win_shares[seat], AllOf(Ge(0.07), Le(0.45)));
}

TEST(TagBalance, AHardBotBeatsNormalOnes) {
    const Party party = party_of({Skill::hard, Skill::normal, Skill::normal, Skill::normal});
    const ContestFigures figures = try_contest(tag_settings, party, {.count = 24});
    for (Seat seat = 1; seat < 4; ++seat) {
        EXPECT_GT(figures.win_shares[0], figures.win_shares[seat]);
        EXPECT_GT(figures.mean_scores[0], figures.mean_scores[seat]);
    }
}

class Camping : public testing::TestWithParam<Camp> {};

TEST_P(Camping, DoesWorseThanHunting) {
    const ContestFigures figures = try_contest(tag_settings, party_with_camper(GetParam()), {.count = 50});
    const auto& scores = figures.mean_scores;
    EXPECT_LT(scores[0], (scores[1] + scores[2] + scores[3]) / 3);
    EXPECT_LT(figures.win_shares[0], 0.25);
}

INSTANTIATE_TEST_SUITE_P(TagBalance, Camping, testing::Values(Camp::last_dots, Camp::fruit, Camp::start));

TEST(RoyaleBalance, MostRoundsEndWithOneRunnerLeftHoweverManyPlay) {
    for (const int players : {4, 8, 16}) {
        const ContestFigures figures =
            try_contest({.mode = Mode::royale}, party_of(std::vector(players, Skill::normal)), {.count = 4},
                        builtin_maze(players > 8 ? "arena" : "arcade"));
        EXPECT_THAT(median(figures.round_seconds), AllOf(Ge(20), Le(110))) << players;
        EXPECT_LT(3 * figures.timed_out, std::ssize(figures.round_seconds)) << players;
    }
}

}  // namespace
}  // namespace gobblenet
