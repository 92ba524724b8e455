#include <future>

#include "common/file/whole_file.hpp"
#include "server/access/time_text.hpp"
#include "server/store/leaderboard.hpp"
#include "server/store/schema.hpp"
#include "tests/unit/server/store_fixture.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Store : StoreFixture {
    // It is refused with these words, and not touched.
    void expect_refusal(const std::string& words) const {
        const auto before = read_whole_file(file);
        EXPECT_THAT(error_of([&] { add(score_by(1, 10)); }), AllOf(HasSubstr(file.string()), HasSubstr(words)));
        EXPECT_THAT(error_of([&] { rules_stored(); }), HasSubstr(words));
        EXPECT_EQ(read_whole_file(file), before);
    }

    void start_from_version_1() const {
        std::filesystem::copy_file(GOBBLENET_TESTS_DIR "/stored/0.1.0/server/gobblenet.sqlite", file);
    }
};

TEST_F(Store, RanksWithinABoardAndKnowsPersonalBests) {
    EXPECT_TRUE(add(score_by(1, 100)).personal_best);
    EXPECT_EQ(add(score_by(2, 900, {Mode::tag, RuleSet::arcade, 0})).rank, 1);
    EXPECT_EQ(add(score_by(2, 900, {Mode::classic, RuleSet::arcade, 2})).rank, 1);
    const rooms::StoredScore top = add(score_by(2, 300));
    EXPECT_EQ(top.rank, 1);
    const rooms::StoredScore tie = add(score_by(1, 100));
    EXPECT_EQ(tie.rank, 2);
    EXPECT_FALSE(tie.personal_best);
    EXPECT_EQ(add(score_by(3, 50)).rank, 4);

    store::Records records(folder.path());
    std::vector<int> ranks;
    for (const LeaderboardRow& row : store::read_leaderboard(records, {}, {}).rows) ranks.push_back(row.rank);
    EXPECT_THAT(ranks, ElementsAre(1, 2, 2, 4));
    EXPECT_TRUE(records.remove_score(top.id));
    EXPECT_FALSE(records.remove_score(top.id));
    EXPECT_EQ(store::read_leaderboard(records, {}, key_of(3)).personal_best.value().rank, 3);
    EXPECT_FALSE(store::read_leaderboard(records, {}, key_of(2)).personal_best);
}

TEST_F(Store, TheBoardsOfTheOldRulesKeepTheNamesThatTheyWereStoredUnder) {
    EXPECT_EQ(store::board_name({.mode = Mode::tag, .runners = 0, .old_rules = true}), "tag/arcade");
    EXPECT_EQ(store::board_name({.mode = Mode::tag, .runners = 0}), "tag/arcade/v2");
    EXPECT_EQ(store::board_name({}), "classic/arcade/1");
}

TEST_F(Store, ALaterScoreOfARunReplacesItAndItsRank) {
    const Board pair{Mode::classic, RuleSet::arcade, 2};
    const std::int64_t id = add(score_by(1, 100), 7).id;
    const rooms::StoredScore again = add(score_by(1, 100), 7);
    EXPECT_EQ(again.id, id);
    EXPECT_TRUE(again.personal_best);
    add(score_by(1, 500), 7);
    EXPECT_EQ(add(score_by(2, 50)).rank, 2);
    add(score_by(1, 600, pair), 7);
    EXPECT_EQ(add(score_by(3, 40)).rank, 2);
    EXPECT_THAT(points_stored(pair), ElementsAre(600));
    store::Records(folder.path()).write({{{7, std::nullopt}}, {}});
    EXPECT_TRUE(points_stored(pair).empty());
    EXPECT_THAT(points_stored(), ElementsAre(50, 40));
}

TEST_F(Store, ProgramsAndMazesHaveBoardsOfTheirOwn) {
    Board programs;
    programs.programs = true;
    Board own_maze;
    own_maze.maze = "0123456789abcdef";
    store::ScoreRow on_own_maze = score_by(1, 20, own_maze);
    on_own_maze.maze = "attic";
    for (const auto& score : {score_by(2, 900, programs), on_own_maze, score_by(1, 10)}) EXPECT_EQ(add(score).rank, 1);

    store::Records records(folder.path());
    using testing::Pair;
    EXPECT_THAT(records.boards(),
                ElementsAre(Pair("classic/arcade/1", ""), Pair("classic/arcade/1/maze-0123456789abcdef", "attic"),
                            Pair("classic/arcade/1/programs", "")));
    EXPECT_EQ(records.remove_scores_of(key_of(1)), 2);
    EXPECT_THAT(records.boards(), ElementsAre(Pair("classic/arcade/1/programs", "")));
}

TEST_F(Store, NamesStayText) {
    store::ScoreRow score = score_by(1, 10);
    score.name = "');DROP--\"Ж";
    add(score);
    EXPECT_EQ(store::read_leaderboard(folder.path(), {}, {}).rows.at(0).name, score.name);
    access::Rule ban = ban_on("203.0.113.0/24");
    ban.name = ban.reason = ban.author = score.name;
    write_rule(ban);
    EXPECT_THAT(rules_stored(), ElementsAre(ban));
    write_rule(ban, true);
    EXPECT_TRUE(rules_stored().empty());
}

TEST_F(Store, ExpiredRulesAreClearedAway) {
    access::Rule over = ban_on("203.0.113.1");
    over.expires = access::unix_time_now() - 1;
    write_rule(over);
    EXPECT_TRUE(rules_stored().empty());
}

TEST_F(Store, TellsOnlyTheRulesThatChangedUnlessTheFileIsAnother) {
    write_rule(ban_on("203.0.113.1"));
    const store::RuleRevision known = store::Records(folder.path()).rules_since({}).revision;
    write_rule(ban_on("203.0.113.1"), true);
    const store::RuleNews news = store::Records(folder.path()).rules_since(known);
    EXPECT_FALSE(news.all);
    EXPECT_TRUE(news.changes.at(0).lifted);

    std::filesystem::remove(file);
    for (const char* other : {"203.0.113.2", "203.0.113.3", "203.0.113.4"}) write_rule(ban_on(other));
    EXPECT_EQ(store::Records(folder.path()).rules_since(known).all.value().size(), 3U);
}

TEST_F(Store, LookingAtScoresChangesNothing) {
    EXPECT_FALSE(store::read_leaderboard(folder.path(), {}, {}).unavailable);
    EXPECT_FALSE(std::filesystem::exists(file));
    start_from_version_1();
    const auto before = read_whole_file(file);
    EXPECT_EQ(store::read_leaderboard(folder.path(), {}, {}).rows.size(), 1U);
    EXPECT_EQ(rules_stored().size(), 1U);
    EXPECT_EQ(read_whole_file(file), before);
}

TEST_F(Store, AServerOfVersion1GoesOnSavingAfterTheMigration) {
    start_from_version_1();
    store::Database old_server(file);
    const auto save_as_it_does = [&](int points) {
        old_server.run("INSERT INTO scores VALUES (NULL, 'classic/arcade/1', '', 'Old', ?1, 1, 0) RETURNING id",
                       {points});
    };
    save_as_it_does(700);
    EXPECT_EQ(add(score_by(1, 600)).rank, 2);
    save_as_it_does(800);
    EXPECT_EQ(store::version_of(old_server), 2);
    EXPECT_EQ(add(score_by(1, 10)).rank, 5);
    EXPECT_THAT(points_stored(), ElementsAre(800, 700, 600, 550, 10));
    EXPECT_EQ(old_server.number("PRAGMA user_version"), 1) << "With any other number it would not open the file again.";
}

TEST_F(Store, AServerOfVersion1SharesTheBansAfterTheMigration) {
    access::Rule for_an_hour = ban_on("192.0.2.1");
    for_an_hour.expires = access::unix_time_now() + 3'600;
    write_rule(for_an_hour);
    store::Database old_server(file);
    old_server.run(
        "INSERT INTO rules VALUES ('ban', '192.0.2.2', '', '', '', 0, 1), ('mute', '192.0.2.3', '', '', '', 0, 0)");
    EXPECT_EQ(old_server.number("SELECT count(*) FROM bans"), 1);

    const store::RuleRevision known = store::Records(folder.path()).rules_since({}).revision;
    old_server.run("INSERT OR REPLACE INTO bans VALUES ('192.0.2.4', '', 0)");
    old_server.run("DELETE FROM bans WHERE target = '192.0.2.1'");
    const auto changes = store::Records(folder.path()).rules_since(known).changes;
    ASSERT_EQ(changes.size(), 2U);
    EXPECT_EQ(changes[0].rule, ban_on("192.0.2.4"));
    EXPECT_TRUE(changes[1].lifted);
}

TEST_F(Store, ADamagedFileIsNamedAndKept) {
    add(score_by(1, 10));
    write_whole_file(file, read_whole_file(file).value().substr(0, 5'000));
    expect_refusal("damaged");
    write_whole_file(file, std::string(5'000, 'x'));
    expect_refusal("damaged");
}

TEST_F(Store, ANewerFileIsNamedAndKept) {
    add(score_by(1, 10));
    store::Database(file).run("PRAGMA user_version = " + std::to_string(store::schema_version + 1));
    expect_refusal("newer");
}

TEST_F(Store, AForeignFileIsNamedAndKept) {
    store::Database(file).run("CREATE TABLE recipes (name)");
    expect_refusal("another program");
}

TEST_F(Store, TwoServersCanStartOnOneNewFolderAtOnce) {
    const auto work = [&] {
        for (int i = 0; i < 5; ++i) add(score_by(1, i));
    };
    auto other = std::async(std::launch::async, work);
    work();
    other.get();
    EXPECT_EQ(points_stored().size(), 10U);
}

}  // namespace
}  // namespace gobblenet
