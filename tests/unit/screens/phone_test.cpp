// The page in a phone's browser: its layout, its fingers and its link.
#include <gmock/gmock.h>

#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/tour.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

Rect in_view(const Widget& widget) {
    return widget.clip ? widget.area.overlap(*widget.clip) : widget.area;
}

void check_target(Player& player, const Widget& widget) {
    const platform::Viewport& viewport = player.viewport;
    const Rect area = player.app().to_pixels(widget.area);
    if (viewport.touch) {
        EXPECT_GE(std::min(area.width, area.height) / viewport.density, 43.9F) << widget.id;
    }
    for (const Widget& other : player.app().page()) {
        if (&other == &widget || other.kind < WidgetKind::chip) continue;
        const Rect shared = in_view(widget).overlap(in_view(other));
        EXPECT_LT(shared.width * shared.height, 1) << widget.id << " lies on " << other.id;
    }
}

void check_layout(const std::string& name, Player& player) {
    SCOPED_TRACE(name);
    const platform::Viewport& viewport = player.viewport;
    const Rect safe{viewport.left, viewport.top, viewport.pixels.x - viewport.left - viewport.right,
                    viewport.pixels.y - viewport.top - viewport.bottom};
    for (const Widget& widget : player.app().page()) {
        if (widget.kind >= WidgetKind::chip) check_target(player, widget);
        const Rect area = player.app().to_pixels(in_view(widget));
        if ((widget.kind < WidgetKind::chip && widget.kind != WidgetKind::panel) || area.height == 0) continue;
        EXPECT_TRUE(safe.inset(-1).contains(area.corner()) && safe.inset(-1).contains(area.at(1, 1))) << widget.id;
    }
}

class Layout : public testing::TestWithParam<platform::Viewport> {};

TEST_P(Layout, EveryTargetOfThePageIsLargeApartAndInTheSafeArea) {
    tour_page(GetParam(), check_layout);
}

TEST_P(Layout, SoIsEveryTargetOfTheInstalledGame) {
    tour_installed_game(GetParam(), check_layout);
}

TEST_P(Layout, SoIsEveryTargetOfSoloGames) {
    tour_solo_games(GetParam(), check_layout);
}

TEST_P(Layout, SoIsEveryTargetOfACup) {
    tour_cup(GetParam(), check_layout);
}

INSTANTIATE_TEST_SUITE_P(Screens, Layout, testing::Values(upright_phone, notched_phone, monitor),
                         [](const auto& shape) { return (std::array{"Upright", "Notched", "Monitor"}[shape.index]); });

class Phone : public testing::Test {
protected:
    World::Server& start(int max_rooms = 10, const std::string& password = "") {
        rooms::ServerSettings settings;
        settings.max_rooms = max_rooms;
        settings.endpoint.password = password;
        return world.start_server(settings);
    }

    static void type(Player& player, const std::string& text) {
        ASSERT_TRUE(player.machine().keyboard.has_value());
        player.send({{.kind = InputKind::text_replaced, .text = text}, key_down(Key::enter)});
    }

    World world;
};

TEST_F(Phone, AHostsLinkLeadsToTheLobbyWithNoTapAndItsMenusOfferOnlyWhatWorks) {
    Player host(world, "Ann", {.host = true});
    host.reach("Lobby");
    EXPECT_TRUE(host.shows("QR code"));
    EXPECT_TRUE(host.shows("http://192.168.1.20:19800/"));

    Player guest(world, HostAndPort{"192.168.1.20"}, {.name = "Bob"});
    guest.reach("Lobby");
    host.see("Bob");
    guest.click("Invite");
    guest.click("Copy the link");
    EXPECT_EQ(guest.machine().clipboard, "http://192.168.1.20:19800/");
    guest.click("Done");

    guest.click("Leave");
    guest.click("Leave");
    guest.reach("Rooms");
    guest.click("Back");
    for (const char* absent : {"Host a game", "Join a game", "Replays", "Quit", "Play solo"})
        EXPECT_FALSE(guest.shows(absent)) << absent;
    guest.click("Open a replay");
    EXPECT_TRUE(guest.machine().picking_replay);
}

TEST_F(Phone, TheLinkGivesTheRoomAndTheRoleAndABadValueIsLeftOut) {
    const HostAndPort home = start().address;
    Player ann(world, home, {.room = "Den", .name = "a name that is far too long", .as = "Ghost"});
    ann.reach("Lobby");
    EXPECT_TRUE(ann.shows("Den"));
    ann.click("Invite");
    ann.click("Copy the link");
    EXPECT_THAT(ann.machine().clipboard, testing::EndsWith("/?room=Den"));
    ann.click("Done");
    ann.click("I'm ready");
    ann.reach("Playing");
    EXPECT_EQ(ann.actor().role, Role::ghost);
}

TEST_F(Phone, ThePhonesKeyboardRenamesThePlayerOnceItIsDone) {
    const HostAndPort home = start().address;
    Player ann(world, home, {.room = "Den", .name = "Ann"});
    Player bob(world, "Bob", {.server = home, .wish = Wish::spectator, .room = "Den"});
    ann.click("Your name");
    EXPECT_EQ(ann.machine().keyboard->text, "Ann");
    ann.send({{.kind = InputKind::text_replaced, .text = "Zo"}});
    ann.wait(1s);
    bob.reach("Lobby");
    EXPECT_FALSE(bob.shows("Zo"));
    type(ann, "Zoë");
    EXPECT_FALSE(ann.machine().keyboard.has_value());
    bob.see("Zoë");
}

TEST_F(Phone, ASwipeAnywhereSteersAndAThumbThatStaysDownKeepsSteering) {
    Player ann(world, start().address, {.room = "Den"});
    ann.click("I'm ready");
    ann.point(InputKind::pointer_down, {100, 1'240});  // Before the match, and far from the maze.
    ann.reach("Playing");
    EXPECT_TRUE(ann.shows("Swipe anywhere"));
    ann.point(InputKind::pointer_move, {128, 1'240});
    EXPECT_FALSE(ann.app().joysticks().has_swiped()) << "that is 14 CSS pixels";
    for (const auto& [place, way] : {std::pair{Vec{140, 1'240}, Direction::right},
                                     {{144, 1'200}, Direction::up},
                                     {{100, 1'196}, Direction::left}}) {
        ann.point(InputKind::pointer_move, place);
        const Direction wanted = way;
        ann.until([&] { return ann.actor().joystick == wanted; }, "the turn");
    }
    ann.point(InputKind::pointer_up, {50, 1'230});
    EXPECT_EQ(ann.app().page_name(), "Playing") << "a swipe that ends on the menu's button is no tap";
}

TEST_F(Phone, ADragScrollsWithoutPressingAndGlidesOn) {
    Player ann(world, start().address, {});
    ann.click("Back");
    ann.click("Settings");
    const profile::Settings before = ann.profile().settings();
    const auto height = [&] { return ann.find("Mute")->area.y; };
    const float first = height();
    const Vec start = ann.app().to_pixels(ann.find("Mute")->area).centre();
    ann.point(InputKind::pointer_down, start);
    world.run_for(50ms);
    ann.point(InputKind::pointer_move, start - Vec{0, 60});
    ann.point(InputKind::pointer_up, start - Vec{0, 60});
    EXPECT_EQ(height(), first - 30);
    ann.wait(300ms);
    EXPECT_LT(height(), first - 40);
    EXPECT_TRUE(ann.profile().settings() == before);
    EXPECT_TRUE(ann.app().is_muted());
}

TEST_F(Phone, ASliderFollowsAFingerOnlySideways) {
    Player ann(world, start().address, {});
    ann.click("Back");
    ann.click("Settings");
    const auto drag = [&](Vec by) {
        const Vec from = ann.app().to_pixels(ann.find("Music")->slider_track()).at(0.1F, 0.5F);
        ann.send({pointer(InputKind::pointer_down, from, true), pointer(InputKind::pointer_move, from + by, true),
                  pointer(InputKind::pointer_up, from + by, true)});
        return ann.profile().settings().music_volume;
    };
    EXPECT_EQ(drag({5, 60}), 60);
    EXPECT_EQ(drag({300, 5}), 100);
    EXPECT_EQ(drag({}), 10);
}

TEST_F(Phone, AReloadComesBackToTheSeatWithoutAskingForThePasswordAgain) {
    Player ann(world, start(10, "sesame").address, {});
    ann.click("Type or paste it");
    EXPECT_TRUE(ann.machine().keyboard->secret);
    type(ann, "sesame");
    ann.click("Quick join");
    ann.click("I'm ready");
    ann.reach("Playing");
    ann.until([&] { return ann.actor().score > 0; }, "points");
    ann.reload({});
    ann.reach("Playing");
    EXPECT_GT(ann.actor().score, 0);
}

TEST_F(Phone, SoloIsALockedRoomThatPausesAndOutlastsAReload) {
    const HostAndPort home = start().address;
    Player ann(world, home, {});
    ann.click("Back");
    ann.click("Play solo");
    ann.reach("Playing");
    EXPECT_FALSE(ann.shows("Chat"));
    ann.reload({});
    ann.click("Menu");
    ann.until([&] { return ann.app().match()->paused; }, "the pause");

    Player bob(world, home, {});
    bob.see("Seats locked");
    bob.click("Quick join");
    bob.reach("Lobby");

    ann.click("End the game");
    ann.click("Save replay");
    ASSERT_EQ(ann.machine().replays.size(), 1);
    ann.click("Leave");
    ann.reach("Title");
    open_file(ann.app(), "mine.replay", ann.machine().replays.begin()->second);
    ann.reach("Replay");
}

}  // namespace
}  // namespace gobblenet::screens
