#include "server/store/storage_thread.hpp"

#include <atomic>
#include <future>

#include "server/store/leaderboard.hpp"
#include "tests/unit/server/store_fixture.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

struct Storage : StoreFixture {
    store::StorageThread& start() {
        return thread.emplace(folder.path(), [](const std::function<void()>& task) { task(); }, [] {});
    }

    void save(int points) {
        thread->save({.board = {}, .key = key_of(1), .name = "Ann", .points = points, .run = secure_random()},
                     [this](const std::optional<rooms::StoredScore>& stored) { ++(stored ? saved : failed); });
    }

    // As another program does while it reads.
    void hold(const char* begin = "BEGIN; SELECT * FROM scores") { other.emplace(file).run_script(begin); }

    store::StorageStatus checked() { return thread->check_and_wait(60s).value(); }
    bool is_banned(const std::string& target) const { return thread->rules().find(ban_on(target).id, 0).has_value(); }

    std::atomic<int> saved = 0;
    std::atomic<int> failed = 0;
    std::optional<store::Database> other;
    std::optional<store::StorageThread> thread;
};

TEST_F(Storage, KeepsWhatAReaderHoldsUpAndSavesItByItself) {
    start();
    hold();
    save(10);
    thread->change_rule({ban_on("192.0.2.1")});
    ASSERT_TRUE(eventually([&] { return failed == 1; }));
    EXPECT_THAT(checked().problem, HasSubstr("locked"));
    EXPECT_TRUE(is_banned("192.0.2.1"));
    other.reset();
    ASSERT_TRUE(eventually([&] { return saved == 1 && thread->status().problem.empty(); }));
    EXPECT_EQ(failed, 1);
    EXPECT_THAT(points_stored(), ElementsAre(10));
    EXPECT_EQ(rules_stored().size(), 1U);
    for (const auto& left : std::filesystem::recursive_directory_iterator(folder.path() / "unsaved")) {
        EXPECT_TRUE(left.path().filename() == ".lock") << left;  // Windows locks a folder by a file in it.
    }
}

TEST_F(Storage, WhatCannotBeSavedAtAStopIsSavedByTheNextStart) {
    write_rule(ban_on("192.0.2.9"));
    start();
    hold();
    save(10);
    thread->change_rule({ban_on("192.0.2.1")});
    thread->change_rule({ban_on("192.0.2.9"), true});
    thread->finish();
    EXPECT_EQ(thread->status().unsaved, 3U);
    EXPECT_TRUE(thread->status().unsaved_on_disk);

    start();
    EXPECT_TRUE(is_banned("192.0.2.1"));
    EXPECT_FALSE(is_banned("192.0.2.9"));
    thread.reset();
    other.reset();
    EXPECT_EQ(start().status().problem, "");
    EXPECT_THAT(points_stored(), ElementsAre(10));
    EXPECT_THAT(rules_stored(), ElementsAre(ban_on("192.0.2.1")));
}

TEST_F(Storage, TheQuickestClearComesFirstOnABoardOfItsOwn) {
    start();
    Board board{.rule_set = RuleSet::orchard, .by_time = true};
    for (const Tick ticks : {3'000, 2'400, 2'700}) {
        thread->save({.board = board, .key = key_of(1), .name = "Ann", .run = secure_random(), .clear_ticks = ticks},
                     [this](const auto& /*stored*/) { ++saved; });
    }
    ASSERT_TRUE(eventually([&] { return saved == 3; }));
    const Leaderboard times = store::read_leaderboard(folder.path(), board, key_of(1));
    ASSERT_EQ(times.rows.size(), 3U);
    EXPECT_EQ(times.rows.back().clear_ticks, 3'000);
    EXPECT_EQ(times.rows.back().points, 0);
    EXPECT_EQ(times.personal_best.value().clear_ticks, 2'400);
    board.by_time = false;
    EXPECT_TRUE(store::read_leaderboard(folder.path(), board, key_of(1)).rows.empty());
}

#ifndef _WIN32  // There a file that is open can be neither replaced nor deleted.
TEST_F(Storage, FollowsAFileThatIsReplaced) {
    write_rule(ban_on("192.0.2.1"));
    std::filesystem::rename(file, folder.path() / "earlier");
    start();
    save(10);
    ASSERT_TRUE(eventually([&] { return saved == 1; }));
    checked();
    std::filesystem::rename(folder.path() / "earlier", file);
    save(20);
    ASSERT_TRUE(eventually([&] { return saved == 2; }));
    EXPECT_EQ(failed, 0);
    EXPECT_THAT(points_stored(), ElementsAre(20));
    EXPECT_TRUE(is_banned("192.0.2.1"));
}

TEST_F(Storage, BansOutlastAFileThatIsDeleted) {
    write_rule(ban_on("192.0.2.1"));
    start();
    std::filesystem::remove(file);
    EXPECT_EQ(checked().problem, "");
    EXPECT_TRUE(is_banned("192.0.2.1"));
    EXPECT_EQ(rules_stored().size(), 1U);
}
#endif

TEST_F(Storage, RulesAreUnknownUntilTheyCanBeRead) {
    write_rule(ban_on("192.0.2.1"));
    hold("BEGIN EXCLUSIVE");
    EXPECT_FALSE(start().status().rules_known);
    other.reset();
    ASSERT_TRUE(eventually([&] { return thread->status().rules_known; }));
    EXPECT_TRUE(is_banned("192.0.2.1"));
}

TEST_F(Storage, ASavedScoreDoesNotClearTheAlarmOverUnreadableRules) {
    write_rule(ban_on("192.0.2.1"));
    store::Database(file).run("ALTER TABLE rule_changes RENAME COLUMN stamp TO damaged");
    start();
    save(10);
    ASSERT_TRUE(eventually([&] { return saved == 1; }));
    EXPECT_NE(checked().problem, "");
    EXPECT_FALSE(checked().rules_known);
}

TEST_F(Storage, TakesUpWhatAnotherServerChanges) {
    start();
    write_rule(ban_on("192.0.2.0/24"));
    checked();
    EXPECT_TRUE(is_banned("192.0.2.0/24"));
    write_rule(ban_on("192.0.2.0/24"), true);
    checked();
    EXPECT_FALSE(is_banned("192.0.2.0/24"));
}

TEST_F(Storage, AStopDoesNotWaitForQuestions) {
    start();
    hold("BEGIN EXCLUSIVE");
    std::atomic<int> answered = 0;
    const auto ask = [&] {
        thread->leaderboard({}, {}, [&](const Leaderboard& board) { answered += board.unavailable ? 1 : 0; });
    };
    // One after another, each waiting for the lock, these would take far longer than the test may.
    for (int i = 0; i < 1'000; ++i) ask();
    EXPECT_TRUE(eventually([&] { return answered == 1'000; }));
    for (int i = 0; i < 1'000; ++i) ask();
    thread.reset();
}

TEST_F(Storage, AnswersFromWhatWasSavedBefore) {
    start();
    save(10);
    std::promise<Leaderboard> answer;
    thread->leaderboard({}, key_of(1), [&](Leaderboard board) { answer.set_value(std::move(board)); });
    const Leaderboard board = answer.get_future().get();
    EXPECT_TRUE(board.rows.at(0).own);
    EXPECT_EQ(board.personal_best.value().points, 10);
    thread.reset();
}

TEST_F(Storage, FinishesItsWorkBeforeItEnds) {
    start();
    for (int i = 0; i < 500; ++i) save(i);
    thread.reset();
    EXPECT_EQ(points_stored().size(), 500U);
}

}  // namespace
}  // namespace gobblenet
