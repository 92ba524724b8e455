// Connections that fail, and crowds that come and go.
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

class Reconnecting : public RoomTest {
protected:
    // In tag, which goes on whatever becomes of one player.
    Guest& start_scoring() {
        settings.game.mode = Mode::tag;
        settings.game.target_score = 15'000;
        Guest& runner = join(1, Wish::runner);
        witness = &join(2, Wish::ghost);
        start(runner);
        runner->steer(0, Direction::left, net().now());
        wait(4s);
        was = self(runner);
        EXPECT_GT(actor_of(runner).score, 0);
        return runner;
    }

    // Waits for the player to be back, and checks that the seat and the score were never given up.
    void expect_seat_back(Guest& guest) {
        int held_score = 0;
        ASSERT_TRUE(net().run_until(
            [&] {
                EXPECT_TRUE(truth.actors[was.seat].is_player());
                held_score = truth.actors[was.seat].score;
                return guest->status().stage == Stage::online && guest->room() && !guest->is_joining();
            },
            15s));
        wait(100ms);
        EXPECT_EQ(self(guest).id, was.id);
        EXPECT_EQ(self(guest).seat, was.seat);
        EXPECT_EQ(actor_of(guest).control, Control::joystick);
        EXPECT_NEAR(actor_of(guest).score, held_score, 100);
        guest->steer(0, Direction::down, net().now());
        wait(200ms);
        EXPECT_EQ(actor_of(guest).joystick, Direction::down);
    }

    Guest* witness = nullptr;
    PersonInfo was;
};

using Refusals = RoomTest;

TEST_F(Reconnecting, ADroppedLinkComesBackByItselfWhileTheAIPlays) {
    Guest& guest = start_scoring();
    guest.set_link(dead_link);
    wait_awake(3s);
    EXPECT_THAT(guest->status().text, HasSubstr("No word from the server"));
    wait_awake(100s);
    EXPECT_EQ(guest->status().stage, Stage::reconnecting);
    EXPECT_THAT(guest->status().text, HasSubstr("Reconnecting"));
    EXPECT_EQ(truth.actors[was.seat].control, Control::stand_in);
    EXPECT_TRUE((*witness)->room()->players.at(was.seat).reconnecting);
    guest.set_link(lan_link);
    expect_seat_back(guest);
    EXPECT_EQ(guest->status().drops, 1);
    EXPECT_THAT(guest->status().text, IsEmpty());
}

TEST_F(Reconnecting, AComputerThatHasSleptSoonDialsAgainButOnlyIfTheServerIsSilent) {
    Guest& guest = start_scoring();
    guest->resumed(net().now());
    wait(3s);
    EXPECT_EQ(guest->status().drops, 0);
    guest.set_link(dead_link);
    wait();
    guest->resumed(net().now());
    wait(2100ms);
    EXPECT_EQ(guest->status().stage, Stage::reconnecting);
    guest.set_link(lan_link);
    expect_seat_back(guest);
}

TEST_F(Reconnecting, RequestsMadeMeanwhileKeepTheirOrder) {
    Guest& guest = join_room(1, "Den");
    guest.set_link(dead_link);
    wait(12s);
    guest->leave_room();
    JoinRequest request;
    request.room = "Attic";
    guest->join(request);
    guest->say("Up here");
    guest.set_link(lan_link);
    wait(3s);
    ASSERT_TRUE(guest->room());
    EXPECT_EQ(guest->room()->name, "Attic");
    EXPECT_THAT(chat_of(guest, Channel::room), HasSubstr("Up here"));
}

TEST_F(Reconnecting, OfTwoAtOneComputerTheOnePlaysOnAndTheOtherWatchesOn) {
    for (const int watcher : {0, 1}) {
        session::SessionSettings client = VirtualNetwork::player(1 + watcher);
        client.names = {"Left", "Right"};
        Guest& pair = add(client);
        pair->set_wish(watcher, Wish::spectator);
        wait();
        pair.set_link(dead_link);
        wait(12s);
        pair.set_link(lan_link);
        wait(3s);
        EXPECT_EQ(pair->room()->own.at(watcher).seat, no_seat);
        EXPECT_NE(pair->room()->own.at(1 - watcher).seat, no_seat);
    }
}

TEST_F(Reconnecting, ANewAddressKeepsTheConnection) {
    Guest& guest = start_scoring();
    guest.address.ip = Ip::v4(192, 168, 7, 7);
    wait(1s);
    expect_seat_back(guest);
    EXPECT_EQ(guest->status().drops, 0);
    EXPECT_EQ(net().server().clients().at(0).peer.address, guest.address);
}

TEST_F(Reconnecting, ARestartGetsTheSeatAtOnce) {
    start_scoring().session.reset();
    expect_seat_back(net().add(VirtualNetwork::player(1)));
    EXPECT_EQ(net().server().counts().clients, 2);
}

TEST_F(Reconnecting, ARestartThatAsksForNoRoomIsPutBackInItsSeat) {
    start_scoring().session.reset();
    wait_awake(30s);
    session::SessionSettings client = VirtualNetwork::player(1);
    client.join.reset();
    expect_seat_back(net().add(client));
}

TEST_F(Reconnecting, ASecondWindowIsASecondPlayer) {
    Guest& first = start_scoring();
    session::SessionSettings window = VirtualNetwork::player(1);
    window.slot = 1;
    Guest& second = add(window);
    EXPECT_EQ(self(second).name, "P1 2");
    EXPECT_NE(self(second).seat, was.seat);
    EXPECT_EQ(first->status().stage, Stage::online);
    EXPECT_EQ(self(first).seat, was.seat);
}

TEST_F(Reconnecting, ASeatIsHeldForTwoMinutesAndKeepsItsRoomOpen) {
    join(1).session.reset();
    wait(10s + 118s);
    EXPECT_EQ(net().server().counts().players, 1);
    EXPECT_FALSE(net().server().is_idle());
    wait(3s);
    EXPECT_TRUE(net().server().is_idle());
}

TEST_F(Reconnecting, LeavingOnPurposeFreesTheSeat) {
    start_scoring()->close(net().now());
    wait();
    EXPECT_EQ(net().server().counts().players, 1);
    EXPECT_NE(self(join(1)).id, was.id);
}

TEST_F(Reconnecting, SomeoneKickedWhileAwayIsToldOnReturning) {
    Guest& guest = start_scoring();
    guest.set_link(dead_link);
    wait_awake(12s);
    (*witness)->kick(was.id);
    wait();
    guest.set_link(lan_link);
    wait(2s);
    EXPECT_FALSE(guest->room());
    EXPECT_THAT(notices(guest), HasSubstr("removed you"));
}

TEST_F(Reconnecting, ARestartedServerGetsItsRoomBack) {
    Guest& owner = join_room(1, "Den", "sesame");
    configure(owner, [](RoomOptions& options) { options.game.mode = Mode::royale; });
    Guest& spectator = join_room(2, "Den", "sesame", Wish::spectator);
    start(owner);
    net().start_server();
    wait(14s);
    EXPECT_EQ(owner->room()->phase, RoomPhase::lobby);
    EXPECT_EQ(owner->room()->options.game.mode, Mode::royale);
    EXPECT_TRUE(owner->room()->has_password);
    EXPECT_EQ(spectator->room()->watcher_count, 1);
    EXPECT_EQ(net().server().counts().spectators, 1);
}

TEST_F(Reconnecting, ADeadServerIsGivenUpWithAMessage) {
    Guest& guest = join(1);
    net().kill_server();
    guest->port_closed(net().now());
    wait(3s);
    EXPECT_THAT(guest->status().text, HasSubstr("seems to have stopped"));
    wait(130s);
    EXPECT_EQ(guest->status().stage, Stage::ended);
    EXPECT_THAT(guest->status().text, HasSubstr("The server has stopped"));
    EXPECT_EQ(guest->next_update(), Time::max());
}

TEST_F(Refusals, AWrongAddressIsNamed) {
    net().kill_server();
    session::SessionSettings client = VirtualNetwork::player(1);
    client.server_label = "example.test:19800";
    Guest& unanswered = add(client);
    Guest& refused = add(client);
    refused->port_closed(net().now());
    wait(3s);
    EXPECT_THAT(refused->status().text, HasSubstr("No server is running at example.test:19800"));
    wait(8s);
    EXPECT_THAT(unanswered->status().text, HasSubstr("No answer from example.test:19800"));
}

TEST_F(Refusals, EachSaysWhy) {
    settings.endpoint.password = "house";
    settings.endpoint.max_clients = 1;
    session::SessionSettings client = VirtualNetwork::player(1);
    EXPECT_EQ(add(client)->status().reason, Goodbye::Reason::wrong_password);
    client.password = "house";
    client.expected_server_key = test_identity(5).public_key();
    Guest& wary = add(client);
    EXPECT_EQ(wary->status().reason, Goodbye::Reason::key_changed);
    client.expected_server_key = wary->server_key();
    EXPECT_EQ(add(client)->status().stage, Stage::online);
    client.slot = 1;
    EXPECT_THAT(add(client)->status().text, HasSubstr("full"));
    client.names = {"A name that is far too long"};
    EXPECT_THAT(add(client)->status().text, HasSubstr("at most 16 characters"));
}

// Sixteen bots on a lossy link. Every few seconds one leaves or is killed, and a newcomer or a restart takes over.
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
class Crowd : public RoomTest, public testing::WithParamInterface<Mode> {
protected:
    void launch(int index, int number) {
        session::SessionSettings client = VirtualNetwork::player(number, Wish::any, true);
        client.join->room = "Party";
        client.automated = true;
        Guest& guest = net().add(client, wifi_link);
        guest.pilot.emplace(index % 4 == 0 ? Skill::easy : Skill::wander, number);
        bots.at(index) = {&guest, number};
    }

    void disturb() {
        const int index = 1 + random.below(max_seats - 1);
        auto [guest, number] = bots.at(index);
        const int fate = random.below(4);
        if (fate <= 1) (*guest)->close(net().now());
        guest->session.reset();
        launch(index, fate % 2 == 0 ? number : ++last_number);
    }

    std::array<std::pair<Guest*, int>, max_seats> bots{};
    Random random = Random::seeded(5);
    int last_number = max_seats;
};

TEST_P(Crowd, FinishesAMatchWhileClientsComeGoAndDie) {
    settings.game.mode = GetParam();
    for (int index = 0; index < max_seats; ++index) launch(index, index);
    Guest& steady = *bots[0].first;
    ASSERT_TRUE(net().run_until([&] { return steady->room() && is_playing(steady); }, 5s));
    EXPECT_EQ(plans[0].lineup.players.count(), GetParam() == Mode::classic ? 8 : 16);

    // In classic each newcomer brings lives, so the comings and goings must end for the match to.
    for (int round = 0; !net().run_until([&] { return steady->results().has_value(); }, 4s); ++round) {
        ASSERT_LT(round, 400);
        if (GetParam() != Mode::classic || round < 20) disturb();
    }
    EXPECT_EQ(steady->results()->match, plans[0].id);
    EXPECT_FALSE(steady->results()->stopped);
    EXPECT_TRUE(steady->results()->standings.front().winner);

    ASSERT_TRUE(net().run_until([&] { return plans.size() == 2; }, 40s));
    for (const auto& [guest, number] : bots) {
        EXPECT_THAT(guest->pilot->record().failure, IsEmpty()) << number;
        EXPECT_EQ((*guest)->match().stats().rejected_updates, 0);
        guest->session.reset();
    }
    EXPECT_TRUE(net().run_until([&] { return net().server().is_idle(); }, 3min));
    EXPECT_EQ(net().server().counts().bots, 0);
}

INSTANTIATE_TEST_SUITE_P(EachMode, Crowd, testing::Values(Mode::classic, Mode::tag, Mode::royale),
                         [](const auto& mode) { return std::string(mode_names[static_cast<int>(mode.param)]); });

}  // namespace
}  // namespace gobblenet
