// Short series of what `bot-balance` measures in full. The bounds allow for the small samples.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bench/bots/bot_trials.hpp"
#include "tests/bench/bots/camper.hpp"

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

class EveryRuleSet : public testing::TestWithParam<RuleSet> {};

TEST_P(EveryRuleSet, TagKeepsItsPaceWithFewPlayersAndWithMany) {
    for (const auto& [players, matches] : {std::pair{2, 3}, std::pair{16, 1}}) {
        const ContestFigures figures =
            try_contest({GetParam(), Mode::tag}, party_of(std::vector(players, Skill::normal)), {.count = matches});
        EXPECT_THAT(median(figures.run_seconds), AllOf(Ge(12), Le(40))) << players;
        EXPECT_THAT(median(figures.match_seconds), AllOf(Ge(120), Le(390))) << players;
        EXPECT_LT(figures.frightened_share(), 0.25) << players;
    }
}

TEST_P(EveryRuleSet, RoyaleEndsByPlayAndAlwaysHasAPrize) {
    for (const int players : {4, 16}) {
        const ContestFigures figures =
            try_contest({GetParam(), Mode::royale}, party_of(std::vector(players, Skill::normal)), {});
        EXPECT_THAT(median(figures.round_seconds), AllOf(Ge(30), Le(90))) << players;
        EXPECT_EQ(figures.timed_out, 0) << players;
        EXPECT_LE(figures.longest_lull, 5) << players;
    }
}

INSTANTIATE_TEST_SUITE_P(Balance, EveryRuleSet,
                         testing::Values(RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard));

TEST(TagBalance, AHardBotBeatsNormalOnes) {
    const Party party = party_of({Skill::hard, Skill::normal, Skill::normal, Skill::normal});
    const ContestFigures figures = try_contest(tag_settings, party, {.count = 16});
    for (Seat seat = 1; seat < 4; ++seat) {
        EXPECT_GT(figures.wins[0], figures.wins[seat]);
        EXPECT_GT(figures.scores[0], figures.scores[seat]);
    }
}

TEST(TagBalance, TheGreatestHandicapLetsANormalBotBeatHardOnes) {
    const Party party = party_of({Skill::normal, Skill::hard, Skill::hard, Skill::hard});
    EXPECT_GE(try_contest(tag_settings, party, {.count = 4}, {Entrant{.handicap = handicap::greatest}}).wins[0], 2);
}

class Camping : public testing::TestWithParam<Camp> {};

TEST_P(Camping, DoesWorseThanHunting) {
    const ContestFigures figures = try_contest(tag_settings, party_with_camper(GetParam()), {.count = 50});
    const auto& scores = figures.scores;
    EXPECT_LT(scores[0], (scores[1] + scores[2] + scores[3]) / 3);
    EXPECT_LT(figures.win_share(0), 0.25);
}

INSTANTIATE_TEST_SUITE_P(TagBalance, Camping, testing::Values(Camp::last_dots, Camp::fruit, Camp::start));

}  // namespace
}  // namespace gobblenet
