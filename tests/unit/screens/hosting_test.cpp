// A game hosted from the menu: its lobby, its couch and its door.
#include <set>

#include <gmock/gmock.h>

#include "client/screens/match/play_page.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

class Hosting : public testing::Test {
protected:
    World world;
};

TEST_F(Hosting, EachBotsSkillAndAHandicapAreSetByKeyboard) {
    Player ann(world, "Ann", {.host = true});
    ann.click("Mode");
    ann.see("Noodle");
    const auto open_row = [&](const std::string& id) {
        ann.until(
            [&] {
                ann.press(Key::tab);
                return std::ranges::find(ann.app().page(), true, &Widget::focused)->id == id;
            },
            id);
        ann.press(Key::enter);
    };
    open_row("bot 3");
    ann.see("Noodle");
    ann.press(Key::right);
    ann.press(Key::escape);
    ann.see("Hard bot");
    EXPECT_EQ(std::ranges::count(ann.app().page(), "Normal bot", &Widget::label), 2);

    open_row("person 1");
    ann.click("Handicap");
    ann.see("A little help");
}

TEST_F(Hosting, TheLobbySpeaksOfTheDarkOnlyWhileGhostsLackFullSight) {
    Player ann(world, "Ann", {.host = true});
    ann.see("Ghosts see only");
    ann.click("Full sight for ghosts");
    ann.until([&] { return !ann.shows("Ghosts see only"); }, "the line to change");
}

TEST(Couch, EveryoneForWhomTheComputerPlaysIsTold) {
    std::vector<PersonInfo> couch(3);
    couch[0].name = "Ann";
    couch[2].name = "Cy";
    EXPECT_EQ(describe_stand_ins(couch, false), "");
    couch[0].idle = couch[2].idle = true;
    EXPECT_EQ(describe_stand_ins(couch, false), "The computer plays for Ann and Cy. Press a key to take over.");
    couch.resize(1);
    EXPECT_EQ(describe_stand_ins(couch, true), "The computer plays for you. Swipe to take over.");
}

TEST_F(Hosting, AGamepadSendsAQuickReactionInPlay) {
    Player ann(world, "Ann", {.host = true});
    ann.reach("Lobby");
    ann.push({PadButton::start});
    ann.wait_for_play();
    ann.push({PadButton::select, PadButton::accept});
    ann.reach("Playing");
    ann.see("Nice!");
}

TEST_F(Hosting, StreamerModeHidesTheLinkAndItsCode) {
    Player ann(world, "Ann", {.host = true, .password = "sesame"});
    ann.profile().settings().streamer_mode = true;
    for (const char* page : {"Lobby", "Invite"}) {
        ann.reach(page);
        for (const char* secret : {"QR code", "http", "192.168", "sesame"}) EXPECT_FALSE(ann.shows(secret)) << secret;
        ann.click("Invite");
    }
}

TEST_F(Hosting, FourJoinWithAPressEachPractiseAndPlay) {
    Player ann(world, "Ann");
    ann.send({{.kind = InputKind::pad_connected, .pad = 0}, {.kind = InputKind::pad_connected, .pad = 1}});
    ann.click("Host a game");
    ann.click("Start hosting");
    ann.reach("Lobby");
    ann.send({pad_down(PadButton::accept, 1), pad_down(PadButton::start, 0), key_down(Key::e)});
    ann.see("0 of 4 ready");

    const auto steer_apart = [&] {
        ann.send({key_down(Key::up), pad_down(PadButton::left, 1), pad_down(PadButton::down, 0), key_down(Key::d)});
        std::set<Direction> ways;
        ann.until(
            [&] {
                for (int player = 0; player < 4; ++player) ways.insert(ann.actor(player).joystick);
                ways.erase(Direction::none);
                return ways.size() == 4;
            },
            "four joysticks");
    };
    ann.click("Practice");
    ann.reach("Practice");
    steer_apart();
    ann.until([&] { return ann.actor().score + ann.actor(1).score + ann.actor(3).score > 0; }, "points");
    EXPECT_EQ(std::ranges::count(ann.app().match()->state.actors, Role::ghost, &Actor::role), 0);
    ann.click("I'm ready");
    ann.wait_for_play();
    ASSERT_EQ(ann.app().match()->own_seats.count(), 4);
    steer_apart();
}

TEST_F(Hosting, WithoutTheBrowserClientItSaysHowToAddIt) {
    Player ann(world, "Ann");
    ann.machine().missing_page = "Run ./run web.";
    ann.click("Host a game");
    EXPECT_TRUE(ann.shows("Run ./run web."));
    ann.click("Start hosting");
    ann.click("Invite");
    EXPECT_TRUE(ann.shows("Run ./run web."));
    EXPECT_FALSE(ann.shows("QR code"));
}

constexpr Ip outsider = Ip::v4(203, 0, 113, 9);

TEST(TurnedAway, TheHostIsAskedInTheLobbyAndLetsThemInWithOnePress) {
    World world;
    Player ann(world, "Ann", {.host = true});
    ann.reach("Lobby");
    ann.machine().turned_away = {outsider, Ip::v4(203, 0, 113, 10)};
    ann.see("203.0.113.9");
    ann.click("Let them in");
    ann.see("203.0.113.10");
    ann.click("Cancel");
    ann.reach("Lobby");
    EXPECT_THAT(ann.machine().let_in, testing::ElementsAre(outsider));
}

TEST(TurnedAway, InAMatchNothingTakesTheControlsAndAStreamerShowsNoAddress) {
    World world;
    Player ann(world, "Ann", {.host = true});
    ann.profile().settings().streamer_mode = true;
    ann.click("Start");
    ann.reach("Playing");
    ann.machine().turned_away = {outsider};
    ann.wait(std::chrono::seconds(1));
    EXPECT_EQ(ann.app().page_name(), "Playing");
    ann.press(Key::escape);
    ann.see("Let them in");
    EXPECT_FALSE(ann.shows("203."));
    ann.click("Let them in");
    EXPECT_THAT(ann.machine().let_in, testing::ElementsAre(outsider));
}

}  // namespace
}  // namespace gobblenet::screens
