// What brings a lone player back: their best, the daily maze, and mazes of their own.
#include <gmock/gmock.h>

#include "client/screens/solo/best_run.hpp"
#include "client/screens/solo/maze_preview.hpp"
#include "client/screens/solo/medals.hpp"
#include "client/view/scene.hpp"
#include "tests/support/lane.hpp"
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

TEST(DailyMaze, CanRankOnAFavouriteServer) {
    World world;
    const World::Server& server = world.start_server();
    Player ann(world, "Ann");
    ann.profile().set_favourite(server.address.to_string(), true);
    ann.click("Daily maze");
    ann.click("Rank on");
    ann.click("Start");
    score_and_stop(ann, 10);
    ann.see("Saved as");
    EXPECT_THAT(ann.machine().scores->scores, testing::IsEmpty());
    ASSERT_EQ(server.scores->scores.size(), 1);
    EXPECT_TRUE(daily_seed(server.scores->scores.front().maze_name).has_value());
}

TEST(SoloGame, AnOrchardsClearIsComparedByTimeAndItsOldPointsStayInView) {
    World world;
    const World::Server& server = world.start_server(server_with_lane());
    server.scores->scores = {{{.rule_set = RuleSet::orchard}, {}, "Grandma", 810}};
    Player ann(world, server.address, {.name = "Ann"}, monitor);
    ann.reach("Rooms");
    ann.click("Back");
    ann.profile().settings().solo = {.game = {RuleSet::orchard}, .maze = "lane"};
    ann.click("Play solo");
    ann.see("You picked every orange!");
    ann.see(view::race_time(server.scores->scores.back().clear_ticks));
    ann.click("Play again");
    ann.see("your best");

    ann.click("Leaderboard");
    ann.see("Number 1");
    ann.click("Maze");
    ann.click("Maze");  // Past the daily maze, to the usual one.
    ann.see("No scores yet");
    ann.click("Ranked by");
    ann.see("Grandma");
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

TEST(MazePreview, APageTakesAMapAndItsTilesetInEitherOrder) {
    World world;
    Player ann(world, world.start_server().address, {.name = "Ann"}, monitor);
    ann.reach("Rooms");
    const auto drop = [&](const std::string& name) {
        open_file(ann.app(), name, read_maze_bytes(GOBBLENET_TESTS_DIR "/../docs/tiled/" + name));
        ann.send({});
    };
    drop("starter.tmx");
    ann.see("the tileset gobblenet.tsx");
    drop("gobblenet.tsx");
    EXPECT_NE(ann.app().match(), nullptr);
    drop("starter.tmx");
    ann.press(Key::escape);
    EXPECT_EQ(ann.app().page_name(), "Rooms");
    drop("starter.tmx");
    EXPECT_NE(ann.app().match(), nullptr);
}

TEST(KeptMaze, IsTheVeryMazeOfAMatchAndOfItsReplay) {
    World world;
    Player ann(world, "Ann", {.solo = true});
    ann.reach("Playing");
    const Maze played = *ann.app().match()->maze;
    const auto expect_kept = [&] {
        ann.click("Keep this maze");
        EXPECT_TRUE(read_text_maze(std::exchange(ann.machine().kept_mazes["arcade"], ""), "arcade") == played);
    };
    ann.wait(1s);
    ann.click("Menu");
    expect_kept();
    ann.click("End the game");
    ann.click("Watch replay");
    ann.click("View…");
    expect_kept();
}

TEST(MazePreview, MarksAFaultAndPlaysTheFileOnceItIsMended) {
    World world;
    Player ann(world, "Ann");
    std::optional<std::string> saved = "#########\n#R.....o#\n#.#####.#\n#...#.#.#\n#########\n";
    const std::string mended = "#########\n#R.....o#\n#.#####.#\n#.......#\n#########\n";
    saved->replace(12, 1, "R?");
    open_maze(ann.app(), [&]() -> std::optional<MazeReport> {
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
