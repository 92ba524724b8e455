// Whole journeys through the screens, against real servers in memory. Real sockets are in tests/e2e/window.
#include <set>

#include <gmock/gmock.h>

#include "client/screens/connection/game_client.hpp"
#include "client/screens/room/results_panels.hpp"
#include "client/sync/frame.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

class Journey : public testing::Test {
protected:
    World world;
};
using Solo = Journey;
using Replays = Journey;
using Menus = Journey;
using Hosting = Journey;

void wait_for_play(Player& player) {
    player.reach("Playing");
    player.until([&] { return player.app().match()->state.phase == Phase::playing; }, "the countdown's end");
}

void push(Player& player, std::initializer_list<PadButton> buttons) {
    for (const PadButton button : buttons)
        player.send({pad_down(button), {.kind = InputKind::pad_up, .button = button}});
}

TEST_F(Solo, EnterStartsAGameWithTheControlsShownAndLosingFocusPausesIt) {
    Player ann(world, "Ann");
    ann.press(Key::enter);
    ann.see("Steer with");
    wait_for_play(ann);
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
    wait_for_play(ann);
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
    push(ann, {down, down, right, accept});
    ann.reach("Solo set-up");
    push(ann, {next, right, previous, previous, right, start});
    ann.reach("Playing");
    EXPECT_EQ(ann.app().match()->rules.settings.mode, Mode::tag);
    ann.until([&] { return ann.app().match()->own_seats.count() == 2; }, "two seats");
    wait_for_play(ann);
    ann.send({key_down(Key::up), pad_down(down)});
    ann.until([&] { return ann.actor(0).joystick == Direction::up && ann.actor(1).joystick == Direction::down; },
              "both joysticks");
}

TEST_F(Solo, OrchardIsPlayedByTouch) {
    Player ann(world, "Ann");
    ann.profile().settings().solo.game.rule_set = RuleSet::orchard;
    ann.click("Play");
    wait_for_play(ann);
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

TEST_F(Replays, ADamagedOneIsNamedAndLeadsBack) {
    Player ann(world, "Ann");
    ann.machine().replays["broken.replay"] = "not a replay";
    launch(ann.app(), {.replay = "broken.replay"});
    ann.see("broken.replay");
    EXPECT_TRUE(ann.app().failed);
    ann.press(Key::enter);
    EXPECT_EQ(ann.app().page_name(), "Title");
}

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

TEST_F(Hosting, AGamepadSendsAQuickReactionInPlay) {
    Player ann(world, "Ann", {.host = true});
    ann.reach("Lobby");
    push(ann, {PadButton::start});
    wait_for_play(ann);
    push(ann, {PadButton::select, PadButton::accept});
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
    ann.press(Key::escape);
    ann.click("I'm ready");
    wait_for_play(ann);
    ASSERT_EQ(ann.app().match()->own_seats.count(), 4);
    steer_apart();
}

TEST_F(Solo, HintsShowThePadsOwnSymbolsAndACatchRumblesIt) {
    Player ann(world, "Ann", {.solo = true});
    wait_for_play(ann);
    ann.send({{.kind = InputKind::pad_down, .pad = 3, .button = PadButton::left, .make = input::PadMake::playstation}});
    EXPECT_TRUE(ann.shows("Options"));
    ann.until([&] { return !ann.machine().rumbles.empty(); }, "a catch");
    EXPECT_EQ(ann.machine().rumbles.front().pad, 3);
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

class Online : public Journey {
protected:
    void start(const std::string& password = "", Mode mode = Mode::classic) {
        rooms::ServerSettings settings;
        settings.endpoint.password = password;
        settings.game.mode = mode;
        server = &world.start_server(settings);
    }

    Launch joining(Wish wish = Wish::any) const { return {.server = server->address, .wish = wish}; }

    static void leave_room(Player& player) {
        player.reach("Playing");
        player.press(Key::escape);
        player.click("Leave");
        player.reach("Leave the room?");
        player.click("Leave");
        player.reach("Rooms");
    }

    World::Server* server = nullptr;
};

TEST_F(Online, AServersPasswordIsAskedForAndNeverShown) {
    start("sesame");
    Player ann(world, "Ann", joining());
    ann.see("needs a password");
    EXPECT_TRUE(ann.app().failed);
    ann.send({typed("guess"), key_down(Key::enter)});
    ann.until([&] { return ann.app().page_name() == "Password" && !ann.shows("needs a password"); }, "the refusal");
    ann.send({typed("sesame")});
    EXPECT_FALSE(ann.shows("sesame"));
    ann.press(Key::enter);
    ann.reach("Playing");
    EXPECT_FALSE(ann.app().failed);
}

TEST_F(Online, AChangedKeyIsPutToThePlayer) {
    start("sesame");
    Player ann(world, "Ann");
    const std::string address = server->address.to_string();
    const PublicKey old_key = Identity::generate().public_key();
    ann.profile().remember_key(address, old_key);
    launch(ann.app(), {.server = server->address, .password = "sesame"});
    ann.see(old_key.fingerprint());
    ann.press(Key::enter);
    EXPECT_EQ(ann.app().page_name(), "Title");
    EXPECT_EQ(ann.profile().servers().keys.at(address), old_key);

    launch(ann.app(), {.server = server->address, .password = "sesame"});
    ann.click("Trust the new key");
    ann.reach("Playing");
    EXPECT_NE(ann.profile().servers().keys.at(address), old_key);
}

TEST_F(Online, AKeyMattersOnlyWhereAPasswordIsGiven) {
    start();
    Player ann(world, "Ann", joining());
    leave_room(ann);
    EXPECT_TRUE(ann.profile().servers().keys.empty());
    ann.click("Open a new room…");
    ann.send({typed("Den")});
    ann.click("Password");
    ann.send({typed("shh"), key_down(Key::enter)});
    ann.reach("Lobby");
    ann.wait(1s);
    EXPECT_EQ(ann.profile().servers().keys.size(), 1);

    Player bob(world, "Bob");
    bob.profile().remember_key(server->address.to_string(), Identity::generate().public_key());
    launch(bob.app(), joining());
    leave_room(bob);
    bob.click("Den");
    bob.click("Trust the new key");
    bob.reach("Password");
    bob.send({typed("shh"), key_down(Key::enter)});
    bob.reach("Lobby");
    bob.wait(1s);
    EXPECT_EQ(bob.profile().servers().keys, ann.profile().servers().keys);
}

TEST_F(Online, StreamerModeHidesAnAddressThatAnyoneElseMentions) {
    start();
    Player ann(world, "Ann", joining());
    ann.profile().settings().streamer_mode = true;
    ann.reach("Playing");
    ASSERT_TRUE(server->network.server().say("We move to 203.0.113.9:19800"));
    ann.see("(hidden)");
    EXPECT_FALSE(ann.shows("203.0"));
}

TEST_F(Online, StreamerModeHidesTheAddressOfAServerThatIsGone) {
    start();
    Player ann(world, "Ann", joining());
    ann.profile().settings().streamer_mode = true;
    ann.reach("Playing");
    server->stop();
    ann.reach("Disconnected");
    ann.click("Try again");
    ann.reach("Could not connect");
    EXPECT_TRUE(ann.shows("(hidden)"));
    EXPECT_FALSE(ann.shows(server->address.host));
}

TEST_F(Online, AServerAtItsLimitOfRoomsOffersNoNewOne) {
    rooms::ServerSettings settings;
    settings.max_rooms = 1;
    server = &world.start_server(settings);
    Player ann(world, "Ann", joining());
    leave_room(ann);
    ann.until([&] { return ann.offers("Open a new room…"); }, "the offer of a room");
    Player bob(world, "Bob", joining());
    bob.reach("Playing");
    ann.see("1 room");
    EXPECT_FALSE(ann.offers("Open a new room…"));
}

TEST_F(Online, FriendsMeetInARoomWithAPasswordAndItsOwnerRunsIt) {
    start();
    Player ann(world, "Ann", joining());
    leave_room(ann);
    ann.click("Open a new room…");
    ann.send({typed("Den")});
    ann.click("Password");
    ann.send({typed("shh"), key_down(Key::enter)});
    ann.reach("Lobby");

    Player bob(world, "Bob", joining());
    leave_room(bob);
    bob.click("Den");
    bob.reach("Password");
    bob.send({typed("shh"), key_down(Key::enter)});
    bob.reach("Lobby");

    ann.click("Mode");
    ann.click("Mode");
    bob.see("Royale");
    bob.see("Last one running wins the round");
    bob.send({key_down(Key::t), typed("t"), key_up(Key::t), key_down(Key::o), typed("oi"), key_down(Key::enter)});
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
    bob.press(Key::enter);
    bob.reach("Rooms");
}

TEST_F(Online, APauseIsVotedOnAndASpectatorTakesASeat) {
    start();
    Player ann(world, "Ann", joining(Wish::runner));
    ann.reach("Playing");
    Player bob(world, "Bob", joining(Wish::ghost));
    Player cy(world, "Cy", joining(Wish::spectator));
    bob.reach("Playing");
    cy.reach("Watching");
    ann.press(Key::p);
    bob.see("Ann asks for a pause");
    bob.press(Key::f1);
    cy.see("Paused for");
    cy.press(Key::j);
    ann.press(Key::p);
    cy.reach("Playing");

    cy.press(Key::f3);
    EXPECT_TRUE(cy.shows("Corrections"));
    cy.press(Key::escape);
    cy.click("Save replay");
    EXPECT_FALSE(cy.machine().replays.empty());

    ann.press(Key::escape);
    ann.click("End the match");
    ann.click("End it");
    ann.reach("Results");
    EXPECT_FALSE(ann.shows("joined"));
    cy.reach("Results");
    cy.send({key_down(Key::t), key_down(Key::o), typed("oi"), key_down(Key::enter)});
    ann.see(" oi");
}

}  // namespace
}  // namespace gobblenet::screens
