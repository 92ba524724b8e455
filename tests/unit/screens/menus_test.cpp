// Settings, leaderboards and the window.
#include <gmock/gmock.h>

#include "client/screens/room/results_panels.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

class Menus : public testing::Test {
protected:
    World world;
};

TEST_F(Menus, AKeyIsReboundAndSaved) {
    Player ann(world, "Ann");
    ann.click("Settings");
    ann.click("Change keys…");
    ann.press(Key::enter);
    ann.press(Key::m);
    EXPECT_EQ(ann.app().page_name(), "Keys");
    EXPECT_TRUE(ann.app().is_muted()) << "the key was for the binding, not for mute";
    ann.wait(2s);
    EXPECT_EQ(profile::Profile(ann.machine().make_storage()).settings().bindings.key_for(Action::up), Key::m);
}

TEST_F(Menus, ATallWindowIsFilledAndTakesClicks) {
    Player ann(world, "Ann", {}, {.pixels = {562, 960}});
    ann.click("Settings");
    const Rect panel = ann.app().to_pixels(std::ranges::find(ann.app().page(), WidgetKind::panel, &Widget::kind)->area);
    EXPECT_GT(panel.width * panel.height, 0.75F * 562 * 960);
}

TEST_F(Menus, ProgramsAndMazesHaveBoardsOfTheirOwn) {
    Player ann(world, "Ann");
    ann.machine().scores->scores = {{{}, {}, "Kofi", 900},
                                    {{.programs = true}, {}, "Robo", 9'000},
                                    {{.programs = true, .maze_name = MazeCatalogue().names().front()}, {}, "Tin", 90}};
    ann.click("Leaderboard");
    ann.see("Kofi");
    EXPECT_FALSE(ann.shows("Robo"));
    ann.click("Played by");
    ann.see("Robo");
    EXPECT_FALSE(ann.shows("Kofi"));
    ann.click("Maze");
    ann.see("Tin");
}

TEST_F(Menus, ScoresFromBeforeTheRulesChangedAreShownApart) {
    Player ann(world, "Ann");
    const Board tag{.mode = Mode::tag, .runners = 0};
    Board old_tag = tag;
    old_tag.old_rules = true;
    ann.machine().scores->scores = {{tag, {}, "Kofi", 900}, {old_tag, {}, "Ada", 9'000}};
    ann.click("Leaderboard");
    ann.click("Mode");
    ann.see("Kofi");
    EXPECT_FALSE(ann.shows("Ada"));
    ann.click("Scoring");
    ann.see("Ada");
    EXPECT_FALSE(ann.shows("Kofi"));
}

TEST_F(Menus, ClosingTheWindowInMidGameEndsTheProgram) {
    Player ann(world, "Ann", {.solo = true});
    ann.reach("Playing");
    ann.send({key_down(Key::escape), {.kind = InputKind::close}, key_down(Key::enter)});
    EXPECT_FALSE(ann.app().is_running());
}

TEST_F(Menus, VerdictsNameTheWinners) {
    Results results;
    results.board.mode = Mode::tag;
    results.standings.resize(3);
    results.standings[0].name = "Ann";
    results.standings[1].name = "Bo";
    EXPECT_EQ(verdict_of(results), "Game over");
    results.standings[0].winner = true;
    EXPECT_EQ(verdict_of(results), "Ann wins!");
    results.standings[1].winner = true;
    EXPECT_EQ(verdict_of(results), "Ann and Bo win!");
}

}  // namespace
}  // namespace gobblenet::screens
