#include <gmock/gmock.h>

#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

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

TEST(EmptySearch, NamesTheNetworksThatItSearched) {
    World world;
    Player ann(world, "Ann");
    ann.click("Join");
    ann.see("This computer is on no network");
    ann.machine().listing.networks = {*Subnet::parse("192.168.1.0/24"), *Subnet::parse("25.0.0.0/8")};
    ann.see("Searched 192.168.1.0/24, 25.0.0.0/8");
    ann.profile().settings().streamer_mode = true;
    ann.see("Searched 2 networks");
}

TEST(PastedLink, LeadsToItsRoom) {
    EXPECT_EQ(room_in_link("“http://example.org:7/?name=Ann&room=K%C3%B6k+%26+co&as=ghost”"), "Kök & co");
    EXPECT_EQ(room_in_link("example.org/?room=100%#top"), "100%");
    EXPECT_EQ(room_in_link("example.org/?bedroom=x"), "");

    World world;
    const std::string link = "http://" + world.start_server().address.to_string() + "/?room=The%20Den";
    Player ann(world, "Ann");
    ann.profile().settings().last_address = "<" + link + "> ";
    ann.click("Join");
    ann.click("Connect");
    ann.reach("Lobby");
    EXPECT_TRUE(ann.shows("The Den"));
}

}  // namespace
}  // namespace gobblenet::screens
