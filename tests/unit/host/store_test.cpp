#include <future>

#include <gmock/gmock.h>

#include "common/file/whole_file.hpp"
#include "server/store/score_thread.hpp"
#include "tests/support/lossy_link.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::HasSubstr;

rooms::Score score_by(int player, int points, const Board& board = {}) {
    return {board, test_identity(player).public_key(), "Player " + std::to_string(player), points};
}

struct Store : testing::Test {
    rooms::StoredScore add(const rooms::Score& score) const {
        return store::Records(folder.path()).add_scores({&score, 1}).at(0);
    }

    // It is refused with these words, and not touched.
    void expect_refusal(const std::string& words) const {
        const auto before = read_whole_file(file);
        EXPECT_THAT(error_of([&] { add(score_by(1, 10)); }), AllOf(HasSubstr(file.string()), HasSubstr(words)));
        EXPECT_EQ(read_whole_file(file), before);
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "gobblenet.sqlite";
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
    for (const store::RankedScore& row : records.best_scores({}, 10)) ranks.push_back(row.rank);
    EXPECT_THAT(ranks, testing::ElementsAre(1, 2, 2, 4));
    EXPECT_TRUE(records.remove_score(top.id));
    EXPECT_FALSE(records.remove_score(top.id));
    EXPECT_EQ(records.personal_best({}, test_identity(3).public_key()).value().rank, 3);
    EXPECT_FALSE(records.personal_best({}, test_identity(2).public_key()));
}

TEST_F(Store, NamesStayText) {
    const std::string name = "');DROP--\"Ж";
    const std::int64_t id = add(score_by(1, 10)).id;
    store::Records records(folder.path());
    EXPECT_TRUE(records.rename_score(id, name));
    EXPECT_EQ(records.best_scores({}, 1).at(0).score.name, name);
    records.add_ban({"203.0.113.1", name, 5});
    EXPECT_EQ(store::Records(folder.path()).bans().at(0).note, name);
    records.remove_ban("203.0.113.1");
    EXPECT_TRUE(records.bans().empty());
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
    store::Database(file).run("PRAGMA user_version = 2");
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
    EXPECT_EQ(store::Records(folder.path()).best_scores({}, 100).size(), 10U);
}

TEST_F(Store, TheThreadReportsTroubleAndRecoversWithoutARestart) {
    std::vector<std::string> troubles;
    store::ScoreThread scores(
        folder.path() / "later", [](const std::function<void()>& task) { task(); },
        [&](const std::string& cause) { troubles.push_back(cause); });
    const auto save = [&] {
        std::promise<bool> saved;
        scores.save(score_by(1, 10),
                    [&](std::optional<rooms::StoredScore> stored) { saved.set_value(stored.has_value()); });
        return saved.get_future().get();
    };
    EXPECT_FALSE(save());
    EXPECT_FALSE(save());
    std::filesystem::create_directory(folder.path() / "later");
    EXPECT_TRUE(save());
    EXPECT_THAT(troubles, testing::ElementsAre(HasSubstr("later/gobblenet.sqlite"), ""));

    std::promise<Leaderboard> answer;
    scores.leaderboard({}, test_identity(1).public_key(),
                       [&](Leaderboard board) { answer.set_value(std::move(board)); });
    const Leaderboard board = answer.get_future().get();
    EXPECT_TRUE(board.rows.at(0).own);
    EXPECT_EQ(board.personal_best.value().points, 10);
}

TEST_F(Store, TheThreadFinishesItsWorkBeforeItEnds) {
    {
        store::ScoreThread scores(folder.path(), [](const std::function<void()>&) {}, {});
        for (int i = 0; i < 500; ++i) scores.save({{}, {}, "Ann", i}, {});
    }
    EXPECT_EQ(store::Records(folder.path()).best_scores({}, 1'000).size(), 500U);
}

}  // namespace
}  // namespace gobblenet
