// The TV and the clean feed. Nobody touches them.
#include <gmock/gmock.h>

#include "tests/unit/screens/tour.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

Guest& add_guest(World::Server& server, int number, const std::string& room, bool ready = false,
                 const std::string& password = "") {
    session::SessionSettings settings = VirtualNetwork::player(number, Wish::any, ready);
    settings.join->room = room;
    settings.join->password = password;
    return server.network.add(settings);
}

TEST(Broadcast, ACupIsShownFromItsLobbyToItsPodiumAndOnlyTheTvTellsTheWayIn) {
    std::map<std::string, bool> has_code;
    tour_broadcast(monitor, [&](const std::string& name, Player& screen) {
        has_code[name] = screen.shows("QR code");
        EXPECT_EQ(screen.shows("192.168"), has_code[name]) << name;
        EXPECT_FALSE(screen.shows("hopeless")) << name;
    });
    for (const std::string page : {"Waiting", "Lobby", "Results", "Cup", "Podium"}) {
        EXPECT_TRUE(has_code.at("TV, " + page)) << page;
        EXPECT_FALSE(has_code.at("Clean, " + page)) << page;
    }
}

TEST(Broadcast, OnAPhoneEveryLineIsOnTheScreenAndLargeEnoughToRead) {
    for (const platform::Viewport& phone : {upright_phone, notched_phone}) {
        tour_broadcast(phone, [&](const std::string& name, Player& screen) {
            for (const Widget& widget : screen.app().page()) {
                if (widget.kind != WidgetKind::text || widget.clip) continue;
                const Rect area = screen.app().to_pixels(widget.area);
                EXPECT_TRUE(area.y >= 0 && area.bottom() <= phone.pixels.y) << name << ": " << widget.label;
                EXPECT_GE(widget.style.size, 11) << name << ": " << widget.label;
            }
        });
    }
}

TEST(Broadcast, TheTvHasTheGhostsViewLiveAndTheCleanFeedEverythingLater) {
    World world;
    World::Server& server = world.start_server({.game = {.mode = Mode::tag}});
    Player tv(world, server.address, {.view = "tv"}, monitor);
    Player feed(world, server.address, {.view = "clean", .clock = "off"}, monitor);
    Guest& owner = add_guest(server, 1, "Den");
    tv.see("P1");
    feed.see("P1");
    owner->start_match();
    tv.reach("Watching");
    feed.reach("Watching");
    EXPECT_TRUE(tv.app().match()->limited_sight);
    EXPECT_EQ(tv.app().match()->delay, 0);
    EXPECT_FALSE(feed.app().match()->limited_sight);
    EXPECT_GT(feed.app().match()->delay, 0);
    EXPECT_FALSE(feed.app().broadcast.clock);
    EXPECT_TRUE(feed.app().broadcast.standings);
}

TEST(Broadcast, ShowsTheResultsAndTheStandingsEvenIfEveryoneIsReadyAtOnce) {
    World world;
    World::Server& server = world.start_server({.cup_length = 3});
    Player tv(world, server.address, {.view = "tv"}, monitor);
    Guest& first = add_guest(server, 1, "Den");
    Guest& second = add_guest(server, 2, "Den");
    tv.see("P2");
    first->configure({.game = {}, .maze = "duel", .cup_length = 3});
    first->start_match();
    std::vector<std::string> pages{"Lobby"};
    for (int step = 0; step < 3'000 && pages.size() < 5; ++step) {
        for (const Guest* guest : {&first, &second}) {
            (*guest)->wake(world.now());
            if ((*guest)->room()->phase == RoomPhase::results) (*guest)->set_ready(true);
        }
        tv.wait(300ms);
        if (tv.app().page_name() != pages.back()) pages.push_back(tv.app().page_name());
    }
    EXPECT_THAT(pages, ElementsAre("Lobby", "Watching", "Results", "Cup", "Watching"));
}

TEST(Broadcast, ComesBackAfterARestartHoweverLongThatTakes) {
    for (const char* view : {"tv", "clean"}) {
        World world;
        World::Server& server = world.start_server();
        Player screen(world, server.address, {.view = view}, monitor);
        add_guest(server, 1, "Before", true);
        screen.reach("Watching");
        server.stop();
        screen.see("Waiting for the server");
        for (int minute = 0; minute < 3; ++minute) screen.wait(59s);
        server.network.start_server();
        add_guest(server, 2, "After");
        screen.see("P2");
    }
}

TEST(Broadcast, LeavesAnEmptyRoomForThePlayersUnlessItsLinkNamesIt) {
    World world;
    World::Server& server = world.start_server({.standing_rooms = {{.name = "Arena"}}});
    Player roaming(world, server.address, {.view = "tv"}, monitor);
    Player fixed(world, server.address, {.room = "Arena", .view = "tv"}, monitor);
    roaming.reach("Lobby");
    add_guest(server, 1, "Den");
    roaming.see("P1");
    fixed.wait(10s);
    EXPECT_FALSE(fixed.shows("P1"));
    EXPECT_EQ(fixed.app().page_name(), "Lobby");
}

TEST(Broadcast, AHostedTvTakesNoSeatAndItsFirstGuestOpensACup) {
    World world;
    Player host(world, "Ann");
    host.click("Host a game");
    host.click("This screen");
    host.click("Start hosting");
    host.see("QR code");
    Player guest(world, HostAndPort{"192.168.1.20"}, {.name = "Bob"});
    guest.reach("Lobby");
    host.see("Bob");
    EXPECT_TRUE(host.shows("A cup of 3"));
    EXPECT_TRUE(host.shows("0 of 1 ready"));
    host.press(Key::escape);
    host.reach("Stop hosting?");
}

void type_password(Player& screen, const std::string& password) {
    screen.reach("Password");
    screen.send({{.kind = InputKind::text, .text = password}});
    screen.press(Key::enter);
}

TEST(Broadcast, AnInstalledTvHasTheCodeOfWhateverPageItsServerHas) {
    const auto check = [](const rooms::ServerSettings& settings, const std::string& link) {
        World world;
        World::Server& server = world.start_server(settings);
        add_guest(server, 1, "Zoë & Al");
        Player tv(world, "Ann", {.server = server.address, .view = View::tv});
        tv.see("P1");
        EXPECT_EQ(tv.shows("QR code"), settings.serves_page);
        EXPECT_EQ(tv.shows(link), settings.serves_page) << link;
    };
    check({.serves_page = true}, "http://192.168.1.20:19800");
    check({.serves_page = true, .page_link = "https://play.example.org/"}, "https://play.example.org");
    check({}, "http");
}

TEST(Broadcast, KeepsARoomsPasswordAndFollowsTheRoomWhetherItOpensAgainWithItOrNot) {
    World world;
    World::Server& server = world.start_server();
    Guest* guest = &add_guest(server, 1, "Den", false, "sesame");
    Player tv(world, server.address, {.room = "Den", .view = "tv"}, monitor);
    type_password(tv, "sesame");
    tv.see("Password: sesame");
    int number = 1;
    for (const std::string password : {"", "sesame"}) {
        (*guest)->leave_room();
        tv.reach("Waiting");
        guest = &add_guest(server, ++number, "Den", false, password);
        tv.see("P" + std::to_string(number));
        EXPECT_EQ(tv.shows("sesame"), !password.empty());
    }
}

TEST(Broadcast, TellsBothPasswordsAndSpendsNoGuessesOnStrangersRooms) {
    World world;
    rooms::ServerSettings settings;
    settings.endpoint.password = "sesame";
    settings.serves_page = true;
    World::Server& server = world.start_server(settings);
    session::SessionSettings stranger = VirtualNetwork::player(1);
    stranger.password = "sesame";
    stranger.join->room = "Den";
    stranger.join->password = "barley";
    server.network.add(stranger);
    Player roaming(world, "Ann", {.server = server.address, .password = "sesame", .view = View::tv});
    roaming.see("needs a password");

    Player tv(world, "Bob", {.server = server.address, .room = "Den", .password = "sesame", .view = View::tv});
    type_password(tv, "barley");
    tv.see("P1");
    EXPECT_TRUE(tv.shows("sesame"));
    EXPECT_TRUE(tv.shows("barley"));
}

TEST(Broadcast, ComesBackToAServerWithAnotherKeyButAsksBeforeGivingItAPassword) {
    for (const std::string password : {"", "sesame"}) {
        World world;
        rooms::ServerSettings settings;
        settings.endpoint.password = password;
        World::Server& server = world.start_server(settings);
        Player tv(world, "Ann", {.server = server.address, .password = password, .view = View::tv});
        tv.see("Waiting for players");
        server.stop();
        tv.see("Waiting for the server");
        server.network.start_server(7);
        if (!password.empty()) tv.click("Trust the new key");
        tv.see("Waiting for players");
    }
}

TEST(Broadcast, SaysWhyItIsKeptOutAndComesInWhenItMay) {
    World world;
    rooms::ServerSettings settings;
    settings.endpoint.max_clients = 1;
    World::Server& server = world.start_server(settings);
    Guest& guest = add_guest(server, 1, "Den");
    world.run_for(1s);
    Player tv(world, server.address, {.view = "tv"}, monitor);
    tv.see("full");
    guest->close(world.now());
    tv.see("Waiting for players");
    server.network.server().set_draining(true);
    tv.see("about to close");
    server.network.server().set_draining(false);
    tv.see("Waiting for players");
}

TEST(Broadcast, ACleanFeedLeavesTheRoomToTheNextGuest) {
    World world;
    Player feed(world, "Ann", {.host = true, .view = View::clean});
    World::Server& server = world.server_at({"192.168.1.20"});
    Guest& first = add_guest(server, 1, "Party");
    feed.see("P1");
    feed.wait(1s);
    EXPECT_TRUE(first->room()->is_owner());
    first->leave_room();
    feed.see("Waiting for players");
    Guest& second = add_guest(server, 2, "Party");
    feed.see("P2");
    EXPECT_TRUE(second->room()->is_owner());
}

TEST(Broadcast, AStrangerAtTheDoorCoversNoMatchAndIsNeverOnTheStream) {
    for (const View view : {View::tv, View::clean}) {
        World world;
        Player screen(world, "Ann", {.host = true, .view = view});
        Guest& guest = add_guest(world.server_at({"192.168.1.20"}), 1, "Party");
        screen.see("P1");
        screen.machine().turned_away.push_back(Ip::parse("203.0.113.9").value());
        screen.wait(1s);
        EXPECT_EQ(screen.shows("203.0.113.9"), view == View::tv);
        guest->start_match();
        screen.reach("Watching");
    }
}

TEST(Broadcast, AViewThatDoesNotExistIsNamed) {
    World world;
    Player ann(world, world.start_server().address, {.view = "cinema"});
    ann.reach("Rooms");
    EXPECT_THAT(ann.machine().errors, ElementsAre("The link's \"view\" is left out. It must be tv or clean."));
}

}  // namespace
}  // namespace gobblenet::screens
