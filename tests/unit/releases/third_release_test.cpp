// tests/stored/0.3.0 holds files as that release wrote them, in a cup for sixteen. They must always open whole.
// The keys in them were made for this test and guard nothing.
#include <algorithm>

#include <gmock/gmock.h>

#include "client/profile/profile.hpp"
#include "common/file/whole_file.hpp"
#include "common/replay/replay.hpp"
#include "server/store/backup.hpp"
#include "server/store/records.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

constexpr const char* moderators_key = "7eaacc958f6973bf1d6b09285dd1fab20e51830adf643d1beec58f520fb3f16b";
constexpr const char* muted_key = "2d3f0c97ec5215769402ce171d1a3b19f4b3aad27d00cc568df78663f8636790";
constexpr const char* allowed_key = "2de3458e8dedfebe4cd2b58b79379cea06243f9884c13215408c25a432ca6813";

class ThirdRelease : public testing::Test {
protected:
    ThirdRelease() {
        std::filesystem::copy(GOBBLENET_TESTS_DIR "/stored/0.3.0", copy_.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path path(const char* name) const { return copy_.path() / name; }

private:
    TemporaryFolder copy_;
};

void expect_scores(store::Records& records) {
    int count = 0;
    int points = 0;
    for (const auto& board : records.boards()) {
        for (const store::RankedScore& ranked : records.best_scores(board.first, 100)) {
            ++count;
            points += ranked.score.points;
        }
    }
    EXPECT_EQ(count, 21);
    EXPECT_EQ(points, 145'580);
    const store::RankedScore fourth = records.best_scores("royale/adventure/v2", 10).at(3);
    EXPECT_EQ(fourth.rank, 4);
    EXPECT_EQ(fourth.score.name, "민준");
    EXPECT_EQ(fourth.score.points, 300);
    EXPECT_EQ(fourth.score.key.to_hex(), muted_key);
    EXPECT_EQ(fourth.score.unix_time, 1'799'089'305);
}

void expect_rules(store::Records& records) {
    using access::Rule;
    using enum access::RuleKind;
    const auto target = [](const char* text) { return access::parse_target(text).value(); };
    const std::vector<Rule> expected{
        {{ban, target("203.0.113.0/24")}, "", "A whole range", "", 1'799'089'369, 0},
        {{mute, target(muted_key)}, "민준", "Too loud", "Ann (7eaacc958f6973bf)", 1'799'089'063, 1'799'089'663},
        {{allow, target(allowed_key)}, "Милан", "", "", 1'799'089'369, 0},
        {{moderator, target(moderators_key)}, "Ann", "", "", 1'799'088'545, 0}};
    EXPECT_TRUE(std::ranges::is_permutation(records.rules_since({}).all.value(), expected));
}

void expect_server(const std::filesystem::path& folder) {
    store::Records records(folder);
    expect_scores(records);
    expect_rules(records);
    records.check_writable();
    const Identity identity = Identity::from_text(read_whole_file(folder / "server.key").value()).value();
    EXPECT_THAT(identity.public_key().to_hex(), testing::StartsWith("44df2b150038baf0"));
}

TEST_F(ThirdRelease, ServerKeepsItsScoresRulesAndKey) {
    expect_server(path("server"));
}

TEST_F(ThirdRelease, BackupRestoresThemAll) {
    store::restore_backup(path("server.backup"), path("restored"), store::ExistingData::refuse);
    expect_server(path("restored"));
}

TEST_F(ThirdRelease, RoyaleReplayKeepsItsStormShieldsAndResult) {
    const Replay replay = Replay::open(path("royale.replay"));
    EXPECT_EQ(replay.flaw(), "");
    EXPECT_EQ(replay.info().settings, (GameSettings{RuleSet::adventure, Mode::royale}));
    EXPECT_EQ(replay.chunk(0).snapshots.front().state.actors[0].shields, 1);
    std::size_t snapshots = 0;
    bool saw_storm = false;
    for (int index = 0; index < replay.chunk_count(); ++index) {
        const auto chunk = replay.chunk(index);
        snapshots += chunk.snapshots.size();
        saw_storm = saw_storm || chunk.snapshots.back().state.storm != Storm{};
    }
    EXPECT_EQ(snapshots, 13'017U);
    EXPECT_TRUE(saw_storm);
    const auto last = replay.chunk(replay.chunk_count() - 1);
    const State& end = last.snapshots.back().state;
    ASSERT_EQ(end.winners.count(), 1);
    EXPECT_EQ(last.roster->at(*end.winners.begin()).name, "Bot 8");
    EXPECT_EQ(end.actors[*end.winners.begin()].score, 25'960);
}

TEST_F(ThirdRelease, TagReplayThatAStopCutShortPlaysAsFarAsItGot) {
    const Replay replay = Replay::open(path("tag.replay"));
    EXPECT_EQ(replay.flaw(), "");
    EXPECT_EQ(replay.info().settings.target_score, 7'000);
    const State end = replay.chunk(replay.chunk_count() - 1).snapshots.back().state;
    EXPECT_EQ(end.phase, Phase::playing);
    EXPECT_EQ(std::ranges::max(end.actors, {}, &Actor::score).score, 1'640);
}

TEST_F(ThirdRelease, ProfileKeepsItsKeyAndLessons) {
    profile::Profile profile({path("profile"), path("profile")});
    EXPECT_TRUE(profile.take_problems().empty());
    EXPECT_EQ(profile.identity().public_key().to_hex(), moderators_key);
    EXPECT_EQ(profile.settings().lessons_learnt, 12);
    EXPECT_EQ(profile.settings().fourth_name, "Player 4");
    EXPECT_EQ(profile.settings().effects_volume, 80);
}

}  // namespace
}  // namespace gobblenet
