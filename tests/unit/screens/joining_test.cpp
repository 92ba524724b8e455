// Finding someone else's server, getting in, and sharing a room there.
#include <gmock/gmock.h>

#include "common/lobby/room_link.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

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

class Online : public testing::Test {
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

    World world;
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
