// What the operator sets up, and changes while people play.
#include "tests/net/room_fixture.hpp"
#include "tests/support/bare_clients.hpp"

namespace gobblenet {
namespace {

class StandingRooms : public RoomTest {
protected:
    StandingRooms() {
        settings.standing_rooms = {{.name = "Arena", .maze_rotation = {"retro", "duel"}}};
        arena().options.game.mode = Mode::royale;
    }

    rooms::StandingRoom& arena() { return settings.standing_rooms.front(); }

    void apply() {
        net().server().apply(settings, std::nullopt);
        wait();
    }

    void play(Guest& guest) {
        guest->set_ready(true);
        ASSERT_TRUE(net().run_until([&] { return is_playing(guest); }, 5s));
    }
};

TEST_F(StandingRooms, AreListedWhenEmptyAndLetTheServerSleep) {
    for (int visit = 0; visit < 2; ++visit) {
        EXPECT_TRUE(net().server().rooms().at(0).standing);
        EXPECT_EQ(net().server().counts().rooms, 0);
        EXPECT_TRUE(net().server().is_idle());
        Guest& guest = join(1);
        EXPECT_EQ(guest->room()->name, "Arena");
        play(guest);
        guest->close(net().now());
        wait(5s);
    }
}

TEST_F(StandingRooms, HaveNoOwnerAndPlayTheirOwnMazes) {
    Guest& guest = join(1);
    EXPECT_FALSE(guest->room()->is_owner());
    configure(guest, [](RoomOptions& options) { options.game.mode = Mode::tag; });
    EXPECT_THAT(notices(guest), HasSubstr("Nobody owns this room"));
    for (const char* maze : {"retro", "duel"}) {
        play(guest);
        EXPECT_EQ(plans.back().maze->plan().name, maze);
        EXPECT_EQ(plans.back().settings.mode, Mode::royale);
        guest->stop_match();
        wait();
    }
}

TEST_F(StandingRooms, ACupFollowsItsVotesAndTheNextStartsFromTheOperatorsGame) {
    arena().options.cup_length = 3;
    arena().maze_rotation = {"duel", "retro", "arcade"};
    Guest& guest = join(1);
    play(guest);
    for (int match = 2; match <= 3; ++match) {
        ASSERT_TRUE(play_to_results(guest));
        wait(2s);
        const GameOffer offer = guest->cup().offers.at(1);
        guest->vote_for_game(1);
        ASSERT_TRUE(net().run_until([&] { return is_playing(guest); }, 30s));
        EXPECT_EQ(plans.back().settings, offer.game);
        EXPECT_EQ(plans.back().maze->plan().name, offer.maze);
    }
    ASSERT_TRUE(play_to_results(guest));
    wait(2s);
    EXPECT_TRUE(guest->cup().is_over());
    EXPECT_EQ(guest->room()->options, arena().options);
}

TEST_F(StandingRooms, ChangeInPlayWithoutDroppingAnyone) {
    Guest& guest = join(1);
    play(guest);
    arena().options.game.mode = Mode::tag;
    arena().password = prove_password("sesame", guest->server_key().value());
    apply();
    EXPECT_TRUE(is_playing(guest));
    EXPECT_EQ(guest->room()->options.game.mode, Mode::royale);
    EXPECT_FALSE(join_room(2, "Arena")->room());
    guest->stop_match();
    wait();
    EXPECT_EQ(guest->room()->options.game.mode, Mode::tag);
    EXPECT_TRUE(join_room(3, "Arena", "sesame")->room());

    settings.standing_rooms.clear();
    apply();
    EXPECT_TRUE(guest->room()->is_owner());
    EXPECT_TRUE(guest->room()->has_password);
}

TEST_F(StandingRooms, NeverTakeOverAVisitorsPrivateRoom) {
    Guest& owner = join_room(1, "Den", "sesame");
    arena().name = "Den";
    apply();
    EXPECT_FALSE(join_room(2, "Den")->room());
    owner->leave_room();
    wait();
    ASSERT_EQ(net().server().rooms().size(), 1);
    EXPECT_TRUE(net().server().rooms()[0].standing);
}

TEST_F(StandingRooms, AReloadLeavesARoomItsDailyMaze) {
    Guest& guest = join_room(1, "Den");
    configure(guest, [](RoomOptions& options) { options.maze = "daily-2031-04-05"; });
    apply();
    EXPECT_EQ(guest->room()->options.maze, "daily-2031-04-05");
    EXPECT_THAT(chat_of(guest, Channel::event), Not(HasSubstr("no longer")));
}

TEST_F(StandingRooms, AReloadThatChangesNothingSendsNothing) {
    BareClients wire(settings, {});
    const BareClient& client = wire.connect(1);
    wire.server().apply(settings, std::nullopt);
    wire.run(30);
    EXPECT_EQ(client.messages.size(), 1);
}

TEST_F(StandingRooms, TheMessageOfTheDayGreetsEveryone) {
    settings.motd = "Cup at eight";
    Guest& guest = join(1);
    EXPECT_EQ(chat_of(guest, Channel::server), "Server: Cup at eight\n");
    settings.motd = "Cup at nine";
    apply();
    EXPECT_EQ(guest->welcome()->motd, "Cup at nine");
}

}  // namespace
}  // namespace gobblenet
