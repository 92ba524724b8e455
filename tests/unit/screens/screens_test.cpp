// Whole journeys through the screens, against real servers on loopback. Host and Join are in tests/e2e/window.
#include <gmock/gmock.h>

#include "client/screens/results_page.hpp"
#include "client/screens/visit.hpp"
#include "client/sync/frame.hpp"
#include "common/file/whole_file.hpp"
#include "server/host/embedded_server.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

void wait_for_play(Player& player) {
    player.reach("Playing");
    player.until([&] { return player.app().match()->state.phase == Phase::playing; }, "the countdown's end");
}

void push(Player& player, std::initializer_list<input::PadButton> buttons) {
    for (const input::PadButton button : buttons)
        player.send({pad_down(button), {.kind = input::InputKind::pad_up, .button = button}});
}

TEST(Solo, EnterStartsAGameWithTheControlsShownAndLosingFocusPausesIt) {
    Player ann("Ann");
    ann.press(input::Key::enter);
    ann.see("Steer with");
    wait_for_play(ann);
    ann.send({key_down(input::Key::d)});
    ann.until([&] { return ann.actor().heading == Direction::right && ann.actor().score > 0; }, "points");

    ann.send({{.kind = input::InputKind::focus_lost}});
    ann.reach("Paused");
    ann.until([&] { return ann.app().match()->paused; }, "the pause");
    ann.press(input::Key::escape);
    ann.until([&] { return !ann.app().match()->paused; }, "play to go on");
    EXPECT_EQ(ann.app().page_name(), "Playing");
}

TEST(Solo, AResultIsNamedRankedSavedAndWatchedAgainByMouse) {
    Player ann("Ann", {.solo = true});
    wait_for_play(ann);
    ann.until([&] { return ann.actor().score == 70; }, "the first corridor's dots");
    ann.click("Menu");
    ann.click("End the game");
    ann.see("A personal best!");
    ann.press(input::Key::up);
    ann.send({typed("Zoë"), key_down(input::Key::enter)});
    ann.until([&] { return ann.shows("Ann") && ann.shows("Zoë"); }, "the old name among those to pick");
    ann.click("Save replay");
    ann.click("Leaderboard");
    ann.see("Zoë");
    ann.click("Back");
    ann.click("Leave");

    ann.click("Leaderboard");
    ann.see("Zoë");
    ann.click("Back");
    ann.click("Replays");
    ann.click("Classic · Arcade");
    ann.reach("Replay");
    ann.press(input::Key::end);
    EXPECT_GT(ann.app().match()->state.actors[0].score, 0);
    ann.press(input::Key::home);
    ann.press(input::Key::period);
    const double tick = ann.app().match()->tick;
    ann.press(input::Key::period);
    EXPECT_EQ(ann.app().match()->tick, tick + 1);
    ann.click("Faster");
    EXPECT_TRUE(ann.shows("2×"));
}

TEST(Solo, TwoPeopleSetUpTagWithAGamepadAndSteerApart) {
    using enum input::PadButton;
    Player ann("Ann");
    push(ann, {down, down, right, accept});
    ann.reach("Solo set-up");
    push(ann, {next, right, previous, previous, right, start});
    ann.reach("Playing");
    EXPECT_EQ(ann.app().match()->rules.settings.mode, Mode::tag);
    ann.until([&] { return ann.app().match()->own_seats.count() == 2; }, "two seats");
    wait_for_play(ann);
    ann.send({key_down(input::Key::up), pad_down(down)});
    ann.until([&] { return ann.actor(0).joystick == Direction::up && ann.actor(1).joystick == Direction::down; },
              "both joysticks");
}

TEST(Solo, OrchardIsPlayedByTouch) {
    Player ann("Ann");
    ann.profile().settings().solo.game.rule_set = RuleSet::orchard;
    ann.click("Play");
    wait_for_play(ann);
    ann.click(view::Vec{864, 380});
    ann.until([&] { return ann.actor().joystick == Direction::up; }, "the button");
    ann.send({pointer(input::InputKind::pointer_down, {480, 270}), pointer(input::InputKind::pointer_up, {460, 272})});
    ann.until([&] { return ann.actor().joystick == Direction::left; }, "the swipe");
    ann.click(view::Vec{110, 468});
    ann.reach("Results");
    EXPECT_TRUE(ann.shows("Play again"));
}

TEST(Solo, TheStatisticsStayOffTheOnScreenArrows) {
    Player ann("Ann", {.solo = true});
    ann.profile().settings().touch_buttons = profile::TouchButtons::always;
    ann.reach("Playing");
    ann.press(input::Key::f3);
    const auto box = std::ranges::find(ann.app().page(), WidgetKind::panel, &Widget::kind);
    ASSERT_NE(box, ann.app().page().end());
    EXPECT_LT(box->area.bottom(), 380 - 28) << "the top of the upward arrow";
}

TEST(Solo, SetUpSaysWhyAMazeIsMissingAndTakesANameInAnyCase) {
    Player ann("Ann");
    const auto mazes = ann.profile().folders().data / "mazes";
    std::filesystem::create_directory(mazes);
    write_whole_file(mazes / "broken.txt", "?");
    EXPECT_THAT(local_mazes(ann.app()).refusals, testing::ElementsAre(testing::HasSubstr("broken.txt")));
    ann.profile().settings().solo.maze = "DUEL";
    EXPECT_EQ(solo_plan(ann.app()).join->options->maze, "DUEL");
    ann.click("Solo set-up");
    ann.see("Duel");
}

TEST(Solo, ASpectatorWatchesBotsPlay) {
    Player ann("Ann", {.solo = true, .wish = Wish::spectator});
    ann.reach("Watching");
    ann.press(input::Key::f);
    const std::string followed = (*ann.app().match()->roster)[0].name;
    EXPECT_TRUE(ann.shows(followed));

    ann.profile().settings().streamer_mode = true;
    ann.until([&] { return !ann.shows("Director"); }, "the hints to go");
    ann.press(input::Key::f);
    EXPECT_TRUE(ann.shows("Follow")) << "after the last player comes the whole maze";
}

TEST(Replays, ADamagedOneIsNamedAndLeadsBack) {
    const TemporaryFolder folder;
    write_whole_file(folder.path() / "broken.replay", "not a replay");
    Player ann("Ann", {.replay = folder.path() / "broken.replay"});
    ann.see("broken.replay");
    EXPECT_TRUE(ann.app().failed);
    ann.press(input::Key::enter);
    EXPECT_EQ(ann.app().page_name(), "Title");
}

TEST(Menus, AKeyIsReboundAndSaved) {
    Player ann("Ann");
    ann.click("Settings");
    ann.click("Change keys…");
    ann.press(input::Key::enter);
    ann.press(input::Key::m);
    EXPECT_EQ(ann.app().page_name(), "Keys");
    EXPECT_TRUE(ann.app().is_muted()) << "the key was for the binding, not for mute";
    ann.until(
        [&] {
            return profile::Profile(ann.profile().folders()).settings().bindings.key_for(input::Action::up) ==
                   input::Key::m;
        },
        "the file");
}

TEST(Menus, TheTitleFillsAPortraitWindowAndTakesClicksThere) {
    Player ann("Ann");
    const auto send = [&](std::initializer_list<input::InputEvent> events) {
        ann.app().frame(events, {562, 960}, ann.app().now());
    };
    send({pointer(input::InputKind::pointer_down, {380, 364}), pointer(input::InputKind::pointer_up, {380, 364})});
    EXPECT_EQ(ann.app().page_name(), "Settings");
    send({key_down(input::Key::escape), pointer(input::InputKind::pointer_down, {180, 444})});
    EXPECT_EQ(ann.app().page_name(), "Credits");
}

TEST(Menus, ClosingTheWindowInMidGameEndsTheProgram) {
    Player ann("Ann", {.solo = true});
    ann.reach("Playing");
    ann.send({key_down(input::Key::escape), {.kind = input::InputKind::close}, key_down(input::Key::enter)});
    EXPECT_FALSE(ann.app().is_running());
}

TEST(Menus, VerdictsNameTheWinners) {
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

class Online : public testing::Test {
protected:
    void start(const std::string& password = "", Mode mode = Mode::classic) {
        rooms::ServerSettings settings;
        settings.endpoint.password = password;
        settings.game.mode = mode;
        server.emplace(host::EmbeddedServer::Reach::this_computer, settings, folder.path());
    }

    Launch joining(Wish wish = Wish::any) const { return {.server = server->own_address(), .wish = wish}; }

    static void leave_room(Player& player) {
        player.reach("Playing");
        player.press(input::Key::escape);
        player.click("Leave");
        player.reach("Leave the room?");
        player.click("Leave");
        player.reach("Rooms");
    }

    TemporaryFolder folder;
    std::optional<host::EmbeddedServer> server;
};

TEST_F(Online, AServersPasswordIsAskedForAndNeverShown) {
    start("sesame");
    Player ann("Ann", joining());
    ann.see("needs a password");
    EXPECT_TRUE(ann.app().failed);
    ann.send({typed("guess"), key_down(input::Key::enter)});
    ann.until([&] { return ann.app().page_name() == "Password" && !ann.shows("needs a password"); }, "the refusal");
    ann.send({typed("sesame")});
    EXPECT_FALSE(ann.shows("sesame"));
    ann.press(input::Key::enter);
    ann.reach("Playing");
    EXPECT_FALSE(ann.app().failed);
}

TEST_F(Online, AChangedKeyIsPutToThePlayer) {
    start("sesame");
    Player ann("Ann");
    const std::string address = server->own_address().to_string();
    const PublicKey old_key = Identity::generate().public_key();
    ann.profile().remember_key(address, old_key);
    launch(ann.app(), {.server = server->own_address(), .password = "sesame"});
    ann.see(old_key.fingerprint());
    ann.press(input::Key::enter);
    EXPECT_EQ(ann.app().page_name(), "Title");
    EXPECT_EQ(ann.profile().servers().keys.at(address), old_key);

    launch(ann.app(), {.server = server->own_address(), .password = "sesame"});
    ann.click("Trust the new key");
    ann.reach("Playing");
    EXPECT_NE(ann.profile().servers().keys.at(address), old_key);
}

TEST_F(Online, StreamerModeHidesTheAddressOfAServerThatIsGone) {
    start();
    Player ann("Ann", joining());
    ann.profile().settings().streamer_mode = true;
    ann.reach("Playing");
    server.reset();
    ann.reach("Disconnected");
    ann.click("Try again");
    ann.reach("Could not connect");
    EXPECT_TRUE(ann.shows("(hidden)"));
    EXPECT_FALSE(ann.shows("127.0.0.1"));
}

TEST_F(Online, AServerAtItsLimitOfRoomsOffersNoNewOne) {
    rooms::ServerSettings settings;
    settings.max_rooms = 1;
    server.emplace(host::EmbeddedServer::Reach::this_computer, settings, folder.path());
    Player ann("Ann", joining());
    leave_room(ann);
    ann.until([&] { return ann.offers("Open a new room…"); }, "the offer of a room");
    Player bob("Bob", joining());
    bob.reach("Playing");
    ann.see("1 room");
    EXPECT_FALSE(ann.offers("Open a new room…"));
}

TEST_F(Online, FriendsMeetInARoomWithAPasswordAndItsOwnerRunsIt) {
    start();
    Player ann("Ann", joining());
    leave_room(ann);
    ann.click("Open a new room…");
    ann.send({typed("Den")});
    ann.click("Password");
    ann.send({typed("shh"), key_down(input::Key::enter)});
    ann.reach("Lobby");

    Player bob("Bob", joining());
    leave_room(bob);
    bob.click("Den");
    bob.reach("Password");
    bob.send({typed("shh"), key_down(input::Key::enter)});
    bob.reach("Lobby");

    ann.click("Mode");
    ann.click("Mode");
    bob.see("Royale");
    bob.see("Last one running wins the round");
    bob.send({key_down(input::Key::t), typed("t"), key_up(input::Key::t), key_down(input::Key::o), typed("oi"),
              key_down(input::Key::enter)});
    ann.see(" oi");
    bob.click("I'm ready");
    ann.see("1 of 2 ready");

    ann.click("Bob");
    ann.click("Mute in the chat");
    ann.click("Done");
    EXPECT_FALSE(ann.shows(" oi"));
    ann.click("Bob");
    ann.click("Kick");
    bob.reach("Removed from the room");
    bob.press(input::Key::enter);
    bob.reach("Rooms");
}

TEST_F(Online, APauseIsVotedOnAndASpectatorTakesASeat) {
    start();
    Player ann("Ann", joining(Wish::runner));
    ann.reach("Playing");
    Player bob("Bob", joining(Wish::ghost));
    Player cy("Cy", joining(Wish::spectator));
    bob.reach("Playing");
    cy.reach("Watching");
    ann.press(input::Key::p);
    bob.see("Ann asks for a pause");
    bob.press(input::Key::f1);
    cy.see("Paused for");
    cy.press(input::Key::j);
    ann.press(input::Key::p);
    cy.reach("Playing");

    cy.press(input::Key::f3);
    EXPECT_TRUE(cy.shows("Corrections"));
    cy.press(input::Key::escape);
    cy.click("Save replay");
    EXPECT_FALSE(std::filesystem::is_empty(cy.profile().folders().data / "replays"));

    ann.press(input::Key::escape);
    ann.click("End the match");
    ann.click("End it");
    ann.reach("Results");
    EXPECT_FALSE(ann.shows("joined"));
    cy.reach("Results");
    cy.send({key_down(input::Key::t), key_down(input::Key::o), typed("oi"), key_down(input::Key::enter)});
    ann.see(" oi");
}

}  // namespace
}  // namespace gobblenet::screens
