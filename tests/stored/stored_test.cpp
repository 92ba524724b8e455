// Each folder here holds files as that release wrote them. They are never changed, and must always open whole.
// The keys in them were made for this test and guard nothing.
#include <gtest/gtest.h>

#include "client/profile/profile.hpp"
#include "common/file/whole_file.hpp"
#include "common/maze/catalogue.hpp"
#include "common/replay/replay.hpp"
#include "server/store/records.hpp"
#include "server/store/schema.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

class FirstRelease : public testing::Test {
protected:
    FirstRelease() {
        std::filesystem::copy(GOBBLENET_TESTS_DIR "/stored/0.1.0", copy_.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path path(const char* name) const { return copy_.path() / name; }

private:
    TemporaryFolder copy_;
};

TEST_F(FirstRelease, ServerKeepsItsScoresBansAndKey) {
    store::Records records(path("server"));
    for (const int version : {1, store::schema_version}) {
        ASSERT_EQ(store::version_of(records.database()), version);
        const std::vector<store::RankedScore> scores = records.best_scores("classic/arcade/1", 10);
        ASSERT_EQ(scores.size(), 1U);
        EXPECT_EQ(scores[0].score.name, "さくら");
        EXPECT_EQ(scores[0].score.points, 550);
        EXPECT_EQ(scores[0].score.key.to_hex(), "362db5eb6b0680575df62b2e5ce7541843edb9e5b6483ed6a5fab61b498e46e9");
        EXPECT_EQ(scores[0].score.unix_time, 1'798'882'145);
        const std::vector<access::Rule> rules = records.rules_since({}).all.value();
        ASSERT_EQ(rules.size(), 1U);
        EXPECT_EQ(rules[0].id, (access::RuleId{access::RuleKind::ban, access::parse_target("192.0.2.1").value()}));
        records.check_writable();
    }
    EXPECT_TRUE(Identity::from_text(read_whole_file(path("server/server.key")).value()));
}

TEST_F(FirstRelease, ReplayPlaysToItsEnd) {
    const Replay replay = Replay::open(path("match.replay"));
    EXPECT_EQ(replay.flaw(), "");
    EXPECT_EQ(replay.info().room, "den");
    EXPECT_EQ(replay.info().settings, (GameSettings{RuleSet::retro, Mode::royale}));
    EXPECT_EQ(replay.chunk(0).roster->at(0).name, "Zoë");
    EXPECT_EQ(replay.chunk(0).maze->dots().count(), 226);
    std::size_t snapshots = 0;
    for (int index = 0; index < replay.chunk_count(); ++index) snapshots += replay.chunk(index).snapshots.size();
    EXPECT_EQ(snapshots, 412U);
    const State last = replay.chunk(replay.chunk_count() - 1).snapshots.back().state;
    EXPECT_EQ(last.actors[1].score + last.actors[2].score + last.actors[3].score, 550 + 540 + 490);
}

TEST_F(FirstRelease, MazesReadAsTheyDid) {
    MazeCatalogue catalogue;
    ASSERT_TRUE(catalogue.add_folder(path("mazes")).empty());
    const auto figures_of = [&](const char* name) {
        const Maze& maze = *catalogue.find(name);
        return std::array{maze.width(), maze.height(), maze.dots().count(), maze.energizers().count(),
                          maze.floor().count()};
    };
    EXPECT_EQ(figures_of("starter"), (std::array{25, 20, 129, 4, 188}));
    EXPECT_EQ(figures_of("generated"), (std::array{28, 31, 268, 4, 316}));
}

TEST_F(FirstRelease, ProfileKeepsItsKeySettingsAndServers) {
    profile::Profile profile({path("profile"), path("profile")});
    EXPECT_TRUE(profile.take_problems().empty());
    const PublicKey key = profile.identity().public_key();
    EXPECT_EQ(key.to_hex(), "bbc71ea8c431181675444346deaf3ce5173224d5891e8af3f944cbc97e56e7a1");

    profile::Settings expected;
    expected.name = "Zoë";
    expected.second_name = "Милан";
    expected.recent_names = {"Ada", "Kofi"};
    expected.music_volume = 10;
    expected.effects_volume = 30;
    expected.muted = expected.fullscreen = expected.reduced_motion = expected.streamer_mode = true;
    expected.name_tags = false;
    expected.touch_buttons = profile::TouchButtons::never;
    expected.solo = {
        .game = {RuleSet::retro, Mode::tag, false, true, 7'000}, .maze = "duel", .bots = 3, .bot_skill = Skill::hard};
    expected.solo_wish = Wish::ghost;
    EXPECT_TRUE(profile.settings() == expected);
    EXPECT_TRUE(profile.servers() == (profile::KnownServers{{"example.org:19800"}, {{"example.org:19800", key}}}));
}

TEST(SecondRelease, ReplayKeepsItsShowdown) {
    const Replay replay = Replay::open(GOBBLENET_TESTS_DIR "/stored/0.2.0/match.replay");
    EXPECT_EQ(replay.flaw(), "");
    std::size_t snapshots = 0;
    for (int index = 0; index < replay.chunk_count(); ++index) snapshots += replay.chunk(index).snapshots.size();
    EXPECT_EQ(snapshots, 2'006U);
    EXPECT_FALSE(replay.chunk(0).snapshots.back().state.showdown);
    EXPECT_TRUE(replay.chunk(replay.chunk_count() - 1).snapshots.back().state.showdown);
}

}  // namespace
}  // namespace gobblenet
