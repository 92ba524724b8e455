// Playing alone, and what brings a lone player back: their best, and the daily maze.
#include <gmock/gmock.h>

#include "client/screens/connection/game_plan.hpp"
#include "client/screens/solo/best_run.hpp"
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

class Solo : public testing::Test {
protected:
    World world;
};

TEST_F(Solo, EnterStartsAGameWithTheControlsShownAndLosingFocusPausesIt) {
    Player ann(world, "Ann");
    ann.press(Key::enter);
    ann.see("Steer with");
    ann.wait_for_play();
    ann.send({key_down(Key::d)});
    ann.until([&] { return ann.actor().heading == Direction::right && ann.actor().score > 0; }, "points");

    ann.send({{.kind = InputKind::focus_lost}});
    ann.reach("Paused");
    ann.until([&] { return ann.app().match()->paused; }, "the pause");
    ann.press(Key::escape);
    ann.until([&] { return !ann.app().match()->paused; }, "play to go on");
    EXPECT_EQ(ann.app().page_name(), "Playing");
}

TEST_F(Solo, AResultIsNamedRankedSavedAndWatchedAgainByMouse) {
    Player ann(world, "Ann", {.solo = true});
    ann.wait_for_play();
    ann.until([&] { return ann.actor().score == 70; }, "the first corridor's dots");
    ann.click("Menu");
    ann.click("End the game");
    ann.see("A personal best!");
    ann.press(Key::up);
    ann.send({typed("Zoë"), key_down(Key::enter)});
    ann.until([&] { return ann.shows("Ann") && ann.shows("Zoë"); }, "the old name among those to pick");
    ann.click("Save replay");
    ann.click("Leaderboard");
    ann.see("Zoë");
    ann.click("Back");
    ann.click("Leave");

    ann.click("Leaderboard");
    ann.see("Zoë");
    EXPECT_EQ(world.servers_started(), 1) << "looking at this computer's scores starts no other";
    ann.click("Back");
    ann.click("Replays");
    ann.click("Classic · Arcade");
    ann.reach("Replay");
    ann.press(Key::end);
    EXPECT_GT(ann.app().match()->state.actors[0].score, 0);
    ann.press(Key::home);
    ann.press(Key::period);
    const double tick = ann.app().match()->tick;
    ann.press(Key::period);
    EXPECT_EQ(ann.app().match()->tick, tick + 1);
    ann.click("Faster");
    EXPECT_TRUE(ann.shows("2×"));
}

TEST_F(Solo, TwoPeopleSetUpTagWithAGamepadAndSteerApart) {
    using enum PadButton;
    Player ann(world, "Ann");
    ann.push({down, down, right, accept});
    ann.reach("Solo set-up");
    ann.push({next, right, previous, previous, right, start});
    ann.reach("Playing");
    EXPECT_EQ(ann.app().match()->rules.settings.mode, Mode::tag);
    ann.until([&] { return ann.app().match()->own_seats.count() == 2; }, "two seats");
    ann.wait_for_play();
    ann.send({key_down(Key::up), pad_down(down)});
    ann.until([&] { return ann.actor(0).joystick == Direction::up && ann.actor(1).joystick == Direction::down; },
              "both joysticks");
}

TEST_F(Solo, OrchardIsPlayedByTouch) {
    Player ann(world, "Ann");
    ann.profile().settings().solo.game.rule_set = RuleSet::orchard;
    ann.click("Play");
    ann.wait_for_play();
    ann.click(Vec{864, 380});
    ann.until([&] { return ann.actor().joystick == Direction::up; }, "the button");
    ann.send({pointer(InputKind::pointer_down, {480, 270}), pointer(InputKind::pointer_up, {460, 272})});
    ann.until([&] { return ann.actor().joystick == Direction::left; }, "the swipe");
    ann.click(Vec{110, 468});
    ann.click("End the game");
    ann.reach("Results");
    EXPECT_TRUE(ann.shows("Play again"));
}

TEST_F(Solo, TheStatisticsStayOffTheOnScreenArrows) {
    Player ann(world, "Ann", {.solo = true});
    ann.profile().settings().touch_buttons = profile::TouchButtons::always;
    ann.reach("Playing");
    ann.press(Key::f3);
    const auto box = std::ranges::find(ann.app().page(), WidgetKind::panel, &Widget::kind);
    ASSERT_NE(box, ann.app().page().end());
    EXPECT_LT(box->area.bottom(), 380 - 28) << "the top of the upward arrow";
}

TEST_F(Solo, SetUpTakesAMazesNameInAnyCase) {
    Player ann(world, "Ann");
    ann.profile().settings().solo.maze = "DUEL";
    EXPECT_EQ(solo_plan(ann.app()).join->options->maze, "DUEL");
    ann.click("Solo set-up");
    ann.see("Duel");
}

TEST_F(Solo, ASpectatorWatchesBotsPlay) {
    Player ann(world, "Ann", {.solo = true, .wish = Wish::spectator});
    ann.reach("Watching");
    ann.press(Key::f);
    const std::string followed = (*ann.app().match()->roster)[0].name;
    EXPECT_TRUE(ann.shows(followed));

    ann.profile().settings().streamer_mode = true;
    ann.until([&] { return !ann.shows("Director"); }, "the hints to go");
    ann.press(Key::f);
    EXPECT_TRUE(ann.shows("Follow")) << "after the last player comes the whole maze";
}

TEST_F(Solo, HintsShowThePadsOwnSymbolsAndACatchRumblesIt) {
    Player ann(world, "Ann", {.solo = true});
    ann.wait_for_play();
    ann.send({{.kind = InputKind::pad_down, .pad = 3, .button = PadButton::left, .make = input::PadMake::playstation}});
    EXPECT_TRUE(ann.shows("Options"));
    ann.until([&] { return !ann.machine().rumbles.empty(); }, "a catch");
    EXPECT_EQ(ann.machine().rumbles.front().pad, 3);
}

TEST_F(Solo, AnOrchardsClearIsComparedByTimeAndItsOldPointsStayInView) {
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

TEST_F(Solo, ResultsSayHowCloseItWasAndChangeGameLeadsToSetUp) {
    Player ann(world, "Ann");
    ann.machine().scores->scores = {{{}, ann.profile().identity().public_key(), "Ann", 1'070}};
    ann.click("Play");
    score_and_stop(ann, 70);
    ann.see("1,000 short of your best, 1,070.");
    ann.see("Saved as number 2");
    EXPECT_FALSE(ann.shows("A personal best!"));
    ann.click("Change game");
    ann.reach("Solo set-up");
    ann.press(Key::escape);
    EXPECT_EQ(ann.app().page_name(), "Title");
}

TEST_F(Solo, ASmallChildsOrchardHasNoGameOverAndIsNotRanked) {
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

}  // namespace
}  // namespace gobblenet::screens
