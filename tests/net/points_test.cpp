// Points that a person has earned are never lost, and count on the right board.
#include "tests/net/room_fixture.hpp"
#include "tests/support/lane.hpp"

namespace gobblenet {
namespace {

class Points : public RoomTest {
protected:
    Guest& start_lone_run() {
        Guest& runner = join(1);
        start(runner);
        play(runner, 6s);
        return runner;
    }

    // A pilot that stayed would take the notices and ask for a rematch.
    void play(Guest& runner, Duration length) {
        runner.pilot.emplace(Skill::hard, 1);
        wait(length);
        runner.pilot.reset();
    }

    int stored_on(const Board& board) {
        scores.answer();
        int points = 0;
        for (const rooms::Score& score : scores.stored)
            points += score.board == board && score.name == "P1" ? score.points : 0;
        return points;
    }

    const Board alone{Mode::classic, RuleSet::arcade, 1};
    const Board pairs{Mode::classic, RuleSet::arcade, 2};
};

TEST_F(Points, AVisitingGhostCostsALoneRunOnlyWhatIsEarnedDuringTheVisit) {
    Guest& runner = start_lone_run();
    const int before = truth.actors[0].score;
    Guest& visitor = join(2, Wish::ghost);
    const int kept = stored_on(alone);
    EXPECT_GT(before, 0);
    EXPECT_NEAR(kept, before, 20);
    EXPECT_THAT(notices(runner), HasSubstr("You keep your " + std::to_string(kept) + " points"));

    visitor->leave_room();
    wait(100ms);
    const int during = truth.actors[0].score - kept;
    play(runner, 5s);
    runner->stop_match();
    wait();
    EXPECT_GT(stored_on(alone), kept);
    EXPECT_NEAR(stored_on(alone), truth.actors[0].score - during, 20);
    EXPECT_EQ(scores.stored.size(), 1);
    EXPECT_THAT(runner->results()->unranked_reason, IsEmpty());
}

TEST_F(Points, InTheOrchardOnlyTheTimeOfAClearByPeopleRanks) {
    settings = server_with_lane();
    Guest& runner = join(1);
    const auto play_orchard = [&](int bots) {
        configure(runner,
                  [&](RoomOptions& options) { options = {.game = {RuleSet::orchard}, .maze = "lane", .bots = bots}; });
        start(runner);
        ASSERT_TRUE(play_to_results(runner));
        scores.answer();
    };
    play_orchard(0);
    ASSERT_EQ(scores.stored.size(), 1);
    EXPECT_TRUE(scores.stored.front().board.by_time);
    EXPECT_GT(scores.stored.front().clear_ticks, 0);
    EXPECT_EQ(scores.stored.front().clear_ticks, runner->results()->clear_ticks);

    play_orchard(2);
    EXPECT_THAT(runner->results()->unranked_reason, HasSubstr("the computer helped"));
    start(runner);
    wait(3s);
    runner->stop_match();
    wait();
    EXPECT_THAT(runner->results()->unranked_reason, HasSubstr("Pick every orange"));
    scores.answer();
    EXPECT_EQ(scores.stored.size(), 1);
}

TEST_F(Points, EachGoesToTheBoardOnWhichItWasEarned) {
    Guest& runner = start_lone_run();
    const int before = truth.actors[0].score;
    join(2, Wish::runner);
    EXPECT_NEAR(stored_on(alone), before, 20);
    EXPECT_THAT(notices(runner), HasSubstr("the board for 2 runners"));
    play(runner, 10s);
    runner->stop_match();
    wait();
    EXPECT_GT(stored_on(pairs), 0);
    EXPECT_EQ(stored_on(alone) + stored_on(pairs), truth.actors[0].score);
}

TEST_F(Points, APairThatStartedTogetherKeepsItsBoardWhenOneLeaves) {
    const auto guests = join_many(2);
    start(*guests[0]);
    play(*guests[0], 5s);
    (*guests[1])->leave_room();
    play(*guests[0], 5s);
    (*guests[0])->stop_match();
    wait();
    EXPECT_EQ(stored_on(pairs), truth.actors[0].score);
    EXPECT_EQ(stored_on(alone), 0);
}

TEST_F(Points, ACrashCostsOneLevelAtMostAndABanTakesAllBack) {
    start_lone_run().pilot.emplace(Skill::hard, 1);
    ASSERT_TRUE(net().run_until([&] { return truth.phase == Phase::cleared; }, 5min));
    const int first_level = truth.actors[0].score;
    EXPECT_EQ(stored_on(alone), first_level);

    wait(10s);
    access.banned_keys = {test_identity(1).public_key()};
    net().server().enforce_access(net().now());
    wait();
    EXPECT_EQ(stored_on(alone), 0);
}

TEST_F(Points, ABanFindsACheaterWhoseSeatIsHeld) {
    start_lone_run().session.reset();
    wait(12s);
    access.banned_keys = {test_identity(1).public_key()};
    net().server().enforce_access(net().now());
    wait();
    EXPECT_EQ(net().server().counts().players, 0);
    EXPECT_EQ(stored_on(alone), 0);
}

TEST_F(Points, ProgramsHaveBoardsOfTheirOwn) {
    session::SessionSettings client = VirtualNetwork::player(1);
    client.automated = true;
    Guest& program = add(client);
    start(program);
    wait(5s);
    program->stop_match();
    wait();
    const Board for_programs{Mode::classic, RuleSet::arcade, 1, true};
    EXPECT_EQ(stored_on(alone), 0);
    EXPECT_GT(stored_on(for_programs), 0);
    EXPECT_EQ(program->results()->board, for_programs);
    program->ask_leaderboard(for_programs);
    wait();
    scores.answer();
    wait();
    EXPECT_EQ(program->leaderboard()->rows.size(), 1);
}

TEST_F(Points, AMazeHasBoardsByItsContent) {
    settings.maze_rotation = settings.mazes.resolve(GOBBLENET_TESTS_DIR "/stored/0.1.0/mazes");
    settings.maze_rotation.resize(1);
    Guest& runner = start_lone_run();
    runner->stop_match();
    wait();
    EXPECT_EQ(stored_on(alone), 0);
    // Stored scores are filed under this.
    EXPECT_EQ(scores.stored.at(0).board.maze, "8fdf069f8674da9e");
    EXPECT_EQ(runner->results()->board.maze_name, settings.maze_rotation[0]);
    runner->ask_leaderboard(runner->results()->board);
    wait();
    scores.answer();
    wait();
    EXPECT_EQ(runner->leaderboard()->rows.size(), 1);
    EXPECT_EQ(runner->leaderboard()->board, runner->results()->board);
}

TEST_F(Points, MatchIdsDoNotStartAgainAfterARestart) {
    for (int number = 1; number <= 4; ++number) {
        net().start_server();
        Guest& guest = join(number);
        start(guest);
        guest.session.reset();
    }
    std::set<int> ids;
    for (const match::MatchPlan& plan : plans) ids.insert(plan.id);
    EXPECT_GE(ids.size(), 3);
}

}  // namespace
}  // namespace gobblenet
