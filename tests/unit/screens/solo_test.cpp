// What brings a lone player back: their best, the daily maze, and mazes of their own.
#include <gmock/gmock.h>

#include "client/screens/solo/best_run.hpp"
#include "client/screens/solo/maze_preview.hpp"
#include "client/screens/solo/medals.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

void score_and_stop(Player& player, int points) {
    player.reach("Playing");
    player.until([&] { return player.actor().score >= points; }, "points");
    player.wait(500ms);  // That score is predicted, and the server has yet to reach it.
    player.click("Menu");
    player.click("End the game");
    player.reach("Results");
}

TEST(DailyMaze, ItsNameIsItsDateAndNothingElseIsOne) {
    using namespace std::chrono;
    EXPECT_EQ(daily_maze_name(2031y / April / 5), "daily-2031-04-05");
    EXPECT_EQ(daily_seed("daily-2031-04-05"), 20'310'405U);
    for (const char* name :
         {"", "duel", "daily-2031-02-30", "daily-20310-4-05", "daily-0000-01-01", "9999999999999999"}) {
        EXPECT_EQ(daily_seed(name), std::nullopt) << name;
    }
    EXPECT_EQ(daily_maze("daily-2031-04-05").plan(), daily_maze("daily-2031-04-05").plan());
    EXPECT_NE(daily_maze("daily-2031-04-05").plan().cells, daily_maze("daily-2031-04-06").plan().cells);
}

TEST(DailyMaze, AMedalNamesTheNext) {
    const Medals medals{1'000, 3'000, 6'000};
    EXPECT_EQ(describe_medal(medals, 990), "10 more for bronze.");
    EXPECT_EQ(describe_medal(medals, 3'000), "Silver! 3,000 more for gold.");
    EXPECT_EQ(describe_medal(medals, 7'000), "Gold!");
}

TEST(DailyMaze, IsTimedRanksOnItsOwnBoardAndKeepsTheBestRunToRace) {
    World world;
    Player ann(world, "Ann");
    ann.click("Daily maze");
    ann.click("Start");
    ann.reach("Playing");
    const std::string maze = ann.app().match()->maze->plan().name;
    EXPECT_TRUE(daily_seed(maze).has_value());
    EXPECT_EQ(ann.app().match()->rules.time_limit, 180 * ticks_per_second);
    score_and_stop(ann, 10);
    ann.see("more for bronze");
    ann.see("A personal best!");
    ASSERT_EQ(ann.machine().scores->scores.size(), 1);
    const rooms::Score& score = ann.machine().scores->scores.front();
    EXPECT_EQ(score.maze_name, maze);
    EXPECT_NE(score.board, Board{});

    const RunTrack best = RunTrack::best_on(ann.profile(), maze);
    EXPECT_EQ(best.score(), score.points);
    EXPECT_TRUE(best.at(1).has_value());
    EXPECT_EQ(RunTrack::best_on(ann.profile(), "daily-2001-01-01").score(), 0);
    ann.click("Leave");
    ann.see("Your best today: " + std::to_string(score.points));
}

TEST(SoloGame, ResultsSayHowCloseItWasAndChangeGameLeadsToSetUp) {
    World world;
    Player ann(world, "Ann");
    ann.machine().scores->scores = {{{}, ann.profile().identity().public_key(), "Ann", 1'070}};
    ann.click("Play");
    score_and_stop(ann, 70);
    ann.see("1,000 short of your best, 1,070.");
    ann.click("Change game");
    ann.reach("Solo set-up");
    ann.press(Key::escape);
    EXPECT_EQ(ann.app().page_name(), "Title");
}

TEST(SoloGame, ASmallChildsOrchardHasNoGameOverAndIsNotRanked) {
    World world;
    Player ann(world, "Ann");
    ann.profile().settings().solo.game.rule_set = RuleSet::orchard;
    ann.click("Solo set-up");
    ann.click("No game over");
    ann.click("Start");
    ann.reach("Playing");
    EXPECT_TRUE(ann.app().match()->rules.endless_lives);
    score_and_stop(ann, 0);
    EXPECT_TRUE(ann.machine().scores->scores.empty());
}

TEST(MazePreview, MarksAFaultAndPlaysTheFileOnceItIsMended) {
    World world;
    Player ann(world, "Ann");
    std::optional<std::string> saved = "#########\n#R.....o#\n#.#####.#\n#...#.#.#\n#########\n";
    const std::string mended = "#########\n#R.....o#\n#.#####.#\n#.......#\n#########\n";
    saved->replace(12, 1, "R?");
    open_maze(ann.app(), "fort.txt", [&]() -> std::optional<MazeReport> {
        if (!saved) return std::nullopt;
        return inspect_maze_file("fort.txt",
                                 [text = *std::exchange(saved, std::nullopt)](const auto&) { return text; });
    });
    ann.see("It cannot be played");
    EXPECT_TRUE(ann.app().failed);

    saved = mended;
    ann.see("Mark 1");
    ann.send({key_down(Key::down)});
    ann.until([&] { return ann.actor().score > 0; }, "points");
    EXPECT_FALSE(ann.app().failed);
}

}  // namespace
}  // namespace gobblenet::screens
