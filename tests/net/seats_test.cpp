// Seats during and between matches, and those who watch.
#include <map>
#include <set>

#include "common/game/queries.hpp"
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

using Seats = RoomTest;
using Spectating = RoomTest;

TEST_F(Seats, APersonTakesAGhostAtAnyTimeAndTheAITakesItBack) {
    start(join(1));
    wait(5s);
    Guest& ghost = join(2, Wish::ghost);
    const Seat seat = self(ghost).seat;
    EXPECT_EQ(truth.actors[seat].role, Role::ghost);
    EXPECT_EQ(truth.actors[seat].control, Control::joystick);
    EXPECT_TRUE(ghost->match().own_seats().has(seat));
    ghost->close(net().now());
    wait();
    EXPECT_EQ(truth.actors[seat].role, Role::ghost);
    EXPECT_EQ(truth.actors[seat].control, Control::computer);
}

TEST_F(Seats, ABotRunsOnlyWhileNoPersonDoes) {
    Guest& ghost = join(1, Wish::ghost);
    start(ghost);
    wait(6s);
    EXPECT_GT(truth.actors[0].score, 0);
    Guest& runner = join(2, Wish::runner);
    EXPECT_EQ(bots_in(ghost), 0);
    EXPECT_EQ(count_role(truth, Role::runner), 1);
    EXPECT_EQ(actor_of(runner).role, Role::runner);
    runner->leave_room();
    wait();
    EXPECT_EQ(bots_in(ghost), 1);
    EXPECT_EQ(count_role(truth, Role::runner), 1);
    EXPECT_EQ(plans.size(), 1);
}

TEST_F(Seats, AWishIsGrantedOnlyIfTheSeatIsFree) {
    for (int number = 1; number <= 4; ++number) EXPECT_GE(self(join(number, Wish::ghost)).seat, classic_runner_seats);
    Guest& fifth = join(5, Wish::ghost);
    EXPECT_LT(self(fifth).seat, classic_runner_seats);
    fifth->set_wish(0, Wish::ghost);
    wait();
    EXPECT_THAT(notices(fifth), HasSubstr("Every ghost's seat is taken"));
}

TEST_F(Seats, BotsFillToTheMinimumAndGiveWayToPeople) {
    Guest& owner = join(1);
    configure(owner, [](RoomOptions& options) { options.game.mode = Mode::tag; });
    EXPECT_EQ(bots_in(owner), 1);
    configure(owner, [](RoomOptions& options) { options.game.mode = Mode::royale; });
    EXPECT_EQ(bots_in(owner), 3);
    configure(owner, [](RoomOptions& options) { options.bots = max_seats; });
    start(owner);
    EXPECT_EQ(net().server().counts().bots, 15);
    Guest& late = join(2);
    EXPECT_EQ(bots_in(owner), 14);
    EXPECT_EQ(actor_of(late).control, Control::joystick);
    std::set<int> colours;
    for (const PersonInfo& player : owner->room()->players) colours.insert(player.colour);
    EXPECT_EQ(colours.size(), max_seats);
}

TEST_F(Seats, TheServersLimitOnBotsIsNamed) {
    settings.max_bots = 4;
    settings.game.mode = Mode::royale;
    start(join_room(1, "First"));
    Guest& second = join_room(2, "Second");
    second->start_match();
    wait();
    EXPECT_FALSE(is_playing(second));
    EXPECT_THAT(chat_of(second, Channel::event), HasSubstr("limit of 4 bots"));
}

TEST_F(Seats, ChangingHasACooldownThatLeavingDoesNotDodge) {
    start(join_room(1, "Den"));
    Guest& guest = join_room(2, "Den");
    guest->set_wish(0, Wish::ghost);
    wait();
    EXPECT_EQ(actor_of(guest).role, Role::ghost);
    guest->set_wish(0, Wish::runner);
    wait();
    EXPECT_THAT(notices(guest), HasSubstr("again in 10 s"));

    guest->close(net().now());
    Guest& again = join_room(2, "Den", "", Wish::runner);
    wait(9s);
    EXPECT_EQ(self(again).seat, no_seat);
    wait(1500ms);
    EXPECT_EQ(actor_of(again).role, Role::runner);
}

TEST_F(Seats, RejoiningGivesNoLivesAndNoProtection) {
    Guest& owner = join(1, Wish::ghost);
    configure(owner, [](RoomOptions& options) {
        options.bots = 1;
        options.bot_skill = Skill::hard;
    });
    Guest& runner = join(2, Wish::runner);
    start(owner);
    while (actor_of(runner).lives == 3 && truth.tick < 10'000) wait_awake(100ms);
    ASSERT_EQ(actor_of(runner).lives, 2);
    runner->set_wish(0, Wish::spectator);
    runner->set_wish(0, Wish::runner);
    wait();
    ASSERT_TRUE(net().run_until([&] { return self(runner).seat != no_seat; }, 11s));
    EXPECT_EQ(actor_of(runner).lives, 2);
    EXPECT_FALSE(is_protected(truth, actor_of(runner)));
}

TEST_F(Seats, ThirtyIdleSecondsHandASeatToTheAIAndAKeyTakesItBack) {
    settings.game.mode = Mode::tag;
    Guest& busy = join(1);
    Guest& idle = join(2);
    start(busy);
    wait_awake(29s, &idle);
    EXPECT_EQ(actor_of(idle).control, Control::joystick);
    wait_awake(2s, &idle);
    EXPECT_EQ(actor_of(idle).control, Control::stand_in);
    EXPECT_TRUE(busy->room()->players.at(1).idle);
    EXPECT_TRUE(self(idle).idle);
    idle->steer(0, Direction::up, net().now());
    wait(100ms);
    EXPECT_EQ(actor_of(idle).control, Control::joystick);

    wait_awake(31s, &idle);
    EXPECT_EQ(actor_of(idle).control, Control::stand_in);
    idle->wake(net().now());
    wait(100ms);
    EXPECT_EQ(actor_of(idle).control, Control::joystick);
}

TEST_F(Seats, AnIdleSoloGamePausesUntilAKeyOrCompanyComes) {
    Guest& solo = join(1, Wish::ghost);
    start(solo);
    wait(31s);
    EXPECT_TRUE(solo->room()->paused);
    EXPECT_EQ(actor_of(solo).control, Control::joystick);
    solo->steer(0, Direction::left, net().now());
    wait();
    EXPECT_FALSE(solo->room()->paused);

    wait(31s);
    EXPECT_TRUE(solo->room()->paused);
    EXPECT_FALSE(join(2)->room()->paused);
    EXPECT_EQ(actor_of(solo).control, Control::stand_in);
}

TEST_F(Seats, ThoseWhoWaitedRotateInAndEveryoneGetsToPlay) {
    settings.max_rooms = 1;
    const auto guests = join_many(10);
    std::map<PersonId, int> sat_out;
    for (int match = 0; match < 5; ++match) {
        start(*guests[0]);
        EXPECT_EQ(plans.back().lineup.players.count(), 8);
        for (const PersonInfo& watcher : (*guests[0])->room()->watchers) ++sat_out[watcher.id];
        (*guests[0])->stop_match();
        wait_awake(1s);
    }
    EXPECT_EQ(sat_out.size(), 10);
}

TEST_F(Seats, TheFirstRunnerOfTagRotatesOnARematch) {
    settings.game.mode = Mode::tag;
    const auto guests = join_many(4);
    std::set<PersonId> ran_first;
    for (int match = 0; match < 4; ++match) {
        start(*guests[0]);
        for (const Guest* guest : guests) {
            if (actor_of(*guest).role == Role::runner) ran_first.insert(self(*guest).id);
        }
        (*guests[0])->stop_match();
        wait();
    }
    EXPECT_EQ(ran_first.size(), 4);
}

TEST_F(Seats, ALonePersonRunsBeforeTheBotWhateverTheyWishFor) {
    settings.game.mode = Mode::tag;
    for (const Wish wish : {Wish::ghost, Wish::runner}) {
        Guest& solo = join(1, wish);
        start(solo);
        EXPECT_EQ(actor_of(solo).role, Role::runner);
        solo->close(net().now());
        wait();
    }
}

TEST_F(Seats, AmongPeopleWishesDecideWhoRunsFirstInTag) {
    settings.game.mode = Mode::tag;
    for (const auto& [wish, role] : {std::pair(Wish::ghost, Role::ghost), std::pair(Wish::runner, Role::runner)}) {
        Guest& choosy = join(1, wish);
        Guest& other = join(2);
        start(choosy);
        EXPECT_EQ(actor_of(choosy).role, role);
        for (Guest* guest : {&choosy, &other}) (*guest)->close(net().now());
        wait();
    }
}

TEST_F(Seats, TwoPeopleAtOneComputerNeedTheSameSight) {
    session::SessionSettings client = VirtualNetwork::player(1);
    client.names = {"Left", "Right"};
    Guest& pair = add(client);
    const auto second_seat = [&] { return pair->room()->own.at(1).seat; };
    EXPECT_NE(second_seat(), no_seat);
    configure(pair, [](RoomOptions& options) { options.game.mode = Mode::tag; });
    EXPECT_TRUE(pair->room()->options.game.full_sight);
    EXPECT_THAT(notices(pair), IsEmpty());
    start(pair);
    pair->steer(0, Direction::left, net().now());
    pair->steer(1, Direction::right, net().now());
    wait(3s);
    EXPECT_EQ(actor_of(pair).joystick, Direction::left);
    EXPECT_EQ(truth.actors.at(second_seat()).joystick, Direction::right);
    pair->set_names({"Left"});
    wait();
    EXPECT_EQ(pair->match().own_seats().count(), 1);
    EXPECT_EQ(bots_in(pair), 1);
}

TEST_F(Seats, AGuestsSharedScreenDoesNotChangeAStrangersGame) {
    settings.game.mode = Mode::tag;
    join(1);
    session::SessionSettings client = VirtualNetwork::player(2);
    client.names = {"Left", "Right"};
    Guest& pair = add(client);
    EXPECT_EQ(pair->room()->own.at(1).seat, no_seat);
    EXPECT_THAT(notices(pair), HasSubstr("full sight"));
}

TEST_F(Spectating, OpensNoRoomWaitsForOneAndWatchesTheBusiest) {
    Guest& early = join(9, Wish::spectator);
    EXPECT_EQ(net().server().counts().rooms, 0);
    EXPECT_THAT(early->status().text, HasSubstr("Waiting for a game"));
    join_room(1, "Quiet");
    wait(1s);
    EXPECT_EQ(early->room()->name, "Quiet");
    EXPECT_THAT(early->status().text, IsEmpty());
    join_room(2, "Busy");
    join_room(3, "Busy");
    EXPECT_EQ(join(8, Wish::spectator)->room()->name, "Busy");
}

TEST_F(Spectating, StaysThroughRematchesAndCanQueue) {
    Guest& player = join(1);
    start(player);
    wait(4s);
    Guest& spectator = join(2, Wish::spectator);
    EXPECT_NEAR(spectator->match().confirmed()->tick, truth.tick, 3);
    player->stop_match();
    wait();
    EXPECT_TRUE(spectator->results());
    start(player);
    EXPECT_FALSE(spectator->results());
    EXPECT_EQ(spectator->match().frame(net().now())->match, plans.at(1).id);
    EXPECT_EQ(self(spectator).seat, no_seat);
    spectator->set_wish(0, Wish::ghost);
    wait();
    EXPECT_EQ(actor_of(spectator).role, Role::ghost);
}

TEST_F(Spectating, LimitedSightDelaysThemAndKeepsTheirChatApart) {
    settings.game.mode = Mode::tag;
    Guest& owner = join(1);
    Guest& first = join(8, Wish::spectator);
    Guest& second = join(9, Wish::spectator);
    start(owner);
    wait_awake(15s);
    EXPECT_NEAR(first->match().confirmed()->tick, truth.tick - 600, 3);
    first->say("top left");
    owner->say("got you");
    wait_awake(9s);
    EXPECT_EQ(chat_of(second, Channel::spectators), "P8: top left\n");
    EXPECT_THAT(chat_of(owner, Channel::spectators) + chat_of(second, Channel::room), IsEmpty());
    wait_awake(2s);
    EXPECT_EQ(chat_of(second, Channel::room), "P1: got you\n");

    configure(owner, [](RoomOptions& options) { options.live_spectators = true; });
    EXPECT_NEAR(first->match().confirmed()->tick, truth.tick, 3);
    EXPECT_EQ(first->match().frame(net().now())->delay, 0);
}

TEST_F(Spectating, TheResultsAndTheRematchWaitForTheDelayedEnd) {
    settings.game.mode = Mode::tag;
    settings.game.target_score = 7'000;
    Guest& player = join(1);
    Guest& spectator = join(2, Wish::spectator);
    start(player);
    ASSERT_TRUE(play_to_results(player));
    player->start_match();
    player->say("I lost");
    wait(5s);
    EXPECT_TRUE(is_playing(spectator));
    EXPECT_FALSE(spectator->results());
    EXPECT_THAT(chat_of(spectator, Channel::room), IsEmpty());
    ASSERT_TRUE(play_to_results(spectator, 8s));
    EXPECT_EQ(spectator->match().confirmed()->phase, Phase::over);
    EXPECT_EQ(plans.size(), 1);
    wait(4s);
    EXPECT_EQ(plans.size(), 2);
}

TEST_F(Spectating, TheThousandAndFirstIsRefused) {
    settings.endpoint.max_clients = 1'100;
    Guest& player = join(1);
    for (int number = 0; number < max_spectators / 2; ++number) {
        session::SessionSettings client = VirtualNetwork::player(100 + number, Wish::spectator);
        client.names = {"Fan", "Fan"};
        net().add(client);
    }
    ASSERT_TRUE(net().run_until([&] { return player->room()->watcher_count == max_spectators; }, 30s));
    EXPECT_THAT(notices(join(2, Wish::spectator)), HasSubstr("limit of 1,000 spectators"));
    EXPECT_NE(self(join(3)).seat, no_seat);
}

}  // namespace
}  // namespace gobblenet
