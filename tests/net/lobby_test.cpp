// Finding a room, and life in it between matches.
#include "common/text/player_text.hpp"
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

using Joining = RoomTest;
using Lobby = RoomTest;
using Starting = RoomTest;
using Voting = RoomTest;

TEST_F(Joining, FillsARoomBeforeOpeningAnother) {
    const auto guests = join_many(9);
    EXPECT_EQ((*guests[7])->room()->name, "Room 1");
    EXPECT_EQ((*guests[8])->room()->name, "Room 2");
    (*guests[0])->list_rooms();
    wait();
    const RoomList& list = (*guests[0])->room_list().value();
    ASSERT_EQ(list.total, 2);
    EXPECT_EQ(list.rooms[0].players, 8);
    EXPECT_EQ(list.rooms[0].seats, 8);
    EXPECT_EQ(list.rooms[1].players, 1);
}

TEST_F(Joining, RoomNamesIgnoreCaseAndOuterSpaces) {
    join_room(1, "Party");
    EXPECT_EQ(join_room(2, " party ")->room()->name, "Party");
    EXPECT_EQ(net().server().counts().rooms, 1);
}

TEST_F(Joining, PoliciesRefuseByName) {
    Guest& guest = join_room(1, "Mine");
    join_room(2, "Theirs");
    JoinRequest request;
    request.room = "Theirs";
    request.policy = JoinPolicy::open_only;
    guest->join(request);
    wait();
    EXPECT_THAT(notices(guest), HasSubstr("already a room called \"Theirs\""));
    request.room = "Nowhere";
    request.policy = JoinPolicy::join_only;
    guest->join(request);
    wait();
    EXPECT_THAT(notices(guest), HasSubstr("no room called \"Nowhere\""));
    EXPECT_FALSE(guest->is_joining());
    EXPECT_EQ(guest->room()->name, "Mine");

    request.room = "Theirs";
    guest->join(request);
    wait();
    EXPECT_EQ(guest->room()->name, "Theirs");
    EXPECT_EQ(net().server().counts().rooms, 1);
}

TEST_F(Joining, APasswordKeepsOutPlayersSpectatorsAndQuickJoin) {
    EXPECT_TRUE(join_room(1, "Den", "sesame")->room()->has_password);
    Guest& guesser = join_room(2, "Den", "barley");
    EXPECT_FALSE(guesser->room());
    EXPECT_EQ(guesser->take_notices().at(0).kind, NoticeKind::wrong_password);
    EXPECT_THAT(notices(join_room(3, "Den", "", Wish::spectator)), HasSubstr("needs a password"));
    EXPECT_EQ(join(4)->room()->name, "Room 1");
    EXPECT_EQ(join_room(5, "Den", "sesame")->room()->name, "Den");
    EXPECT_THAT(log, HasSubstr("has another password."));
    EXPECT_THAT(log, Not(HasSubstr("sesame")));
}

TEST_F(Joining, GuessesAtARoomsPasswordAreLimited) {
    join_room(1, "Den", "sesame");
    Guest& guesser = join_room(2, "Den", "0");
    std::string told;
    for (int guess = 1; guess < 30; ++guess) {
        guesser->join({.room = "Den", .password = std::to_string(guess), .options = {}});
        wait(500ms);
        told += notices(guesser);
    }
    EXPECT_THAT(told, HasSubstr("Too many wrong passwords"));
}

TEST_F(Joining, TheServersPasswordIsNotPutOnANewRoom) {
    settings.endpoint.password = "house";
    session::SessionSettings client = VirtualNetwork::player(1);
    client.password = client.join->password = "house";
    client.join->room = "Den";
    EXPECT_FALSE(add(client)->room()->has_password);
}

TEST_F(Joining, LimitsOnRoomsAreNamed) {
    settings.max_rooms = 5;
    for (int number = 1; number <= 5; ++number) {
        session::SessionSettings client = VirtualNetwork::player(number);
        client.join->room = "R" + std::to_string(number);
        Guest& guest = net().add(client);
        guest.address.ip = Ip::v4(203, 0, 113, 7);
        wait();
        EXPECT_THAT(notices(guest), number == 5 ? testing::Matcher<std::string>(HasSubstr("at most 4 rooms")) : "");
    }
    EXPECT_TRUE(join_room(6, "R6")->room());
    EXPECT_THAT(notices(join_room(7, "R7")), HasSubstr("limit of 5 rooms"));
}

TEST_F(Joining, WithNoRoomToOpenALatecomerWatchesAndQueues) {
    settings.max_rooms = 1;
    const auto guests = join_many(9);
    EXPECT_EQ(self(*guests[8]).queue_place, 1);
    EXPECT_THAT(notices(*guests[8]), HasSubstr("All 8 seats are taken"));
    (*guests[2])->leave_room();
    wait();
    EXPECT_NE(self(*guests[8]).seat, no_seat);
    EXPECT_FALSE((*guests[2])->room());
}

TEST_F(Joining, LeavingTheOnlyRoomMakesSpaceForANewOneAtOnce) {
    settings.max_rooms = 1;
    Guest& guest = join_room(1, "Old");
    guest->leave_room();
    guest->join({.room = "New", .password = {}, .options = {}});
    wait();
    EXPECT_EQ(guest->room().value().name, "New");
}

TEST_F(Joining, ARoomClosesWithItsLastPersonAndTheServerSleeps) {
    Guest& guest = join(1);
    start(guest);
    guest->close(net().now());
    wait();
    EXPECT_EQ(net().server().counts().rooms, 0);
    EXPECT_EQ(net().server().counts().bots, 0);
    EXPECT_TRUE(net().server().is_idle());
}

TEST_F(Lobby, DuplicateNamesAreToldApartWithoutCuttingACharacter) {
    session::SessionSettings client = VirtualNetwork::player(1);
    client.names = {"あいうえおかきくけこさしすせそた"};
    Guest& first = add(client);
    client.slot = 1;
    EXPECT_EQ(self(add(client)).name, "あいうえおかきくけこさしすせ 2");
    EXPECT_EQ(self(first).name, client.names[0]);
    first->set_names({"  "});
    wait();
    EXPECT_EQ(self(first).name, "Player");
}

TEST_F(Lobby, ShowsSeatsColoursReadinessAndPing) {
    Guest& near = join(1);
    Guest& far = add(VirtualNetwork::player(2, Wish::ghost), {100ms});
    wait(5s);
    far->set_colour(0, self(near).colour);
    far->set_colour(0, 9);
    far->set_ready(true);
    wait();
    EXPECT_THAT(notices(far), HasSubstr("Someone else has that colour"));
    const PersonInfo& shown = near->room()->players.at(1);
    EXPECT_EQ(shown.seat, classic_runner_seats);
    EXPECT_EQ(shown.colour, 9);
    EXPECT_TRUE(shown.ready);
    EXPECT_NEAR(shown.ping_ms, 100, 15);
}

TEST_F(Lobby, OnlyTheOwnerConfiguresAndOnlyBetweenMatches) {
    Guest& owner = join(1);
    Guest& other = join(2);
    const auto to_royale = [](RoomOptions& options) { options.game.mode = Mode::royale; };
    configure(other, to_royale);
    other->start_match();
    wait();
    EXPECT_THAT(notices(other), HasSubstr("Only the room's owner"));
    EXPECT_FALSE(is_playing(other));

    configure(owner, [](RoomOptions& options) { options.maze = "../../etc/passwd"; });
    EXPECT_THAT(notices(owner), HasSubstr("no maze called"));
    configure(owner, [](RoomOptions& options) { options.maze = "RETRO"; });
    configure(owner, to_royale);
    start(owner);
    EXPECT_EQ(plans.back().settings.mode, Mode::royale);
    EXPECT_EQ(plans.back().maze->plan().name, "retro");
    configure(owner, [](RoomOptions& options) { options.bots = 5; });
    EXPECT_THAT(notices(owner), HasSubstr("only between matches"));
}

TEST_F(Lobby, OwnershipPassesOnLeavingOrIdlingButNotToAProgram) {
    session::SessionSettings program = VirtualNetwork::player(9);
    program.automated = true;
    EXPECT_TRUE(add(program)->room()->is_owner());
    const auto guests = join_many(3);
    EXPECT_TRUE((*guests[0])->room()->is_owner());
    (*guests[0])->leave_room();
    wait();
    EXPECT_TRUE((*guests[1])->room()->is_owner());
    wait_awake(61s, guests[1]);
    EXPECT_TRUE((*guests[2])->room()->is_owner());
    (*guests[1])->leave_room();
    wait_awake(70s, guests[2]);
    EXPECT_TRUE((*guests[2])->room()->is_owner());
}

TEST_F(Lobby, AHostOwnsTheRoomThoughLateOrIdle) {
    settings.host_key = VirtualNetwork::player(2).identity.public_key();
    const auto guests = join_many(3);
    EXPECT_TRUE((*guests[1])->room()->is_owner());
    wait_awake(70s, guests[1]);
    EXPECT_TRUE((*guests[1])->room()->is_owner());
}

TEST_F(Lobby, ChatIsLimitedAndCanBeMuted) {
    Guest& talker = join(1);
    Guest& listener = join(2);
    for (const char* line : {"1", "2", "3", "4", " 5 ", "6"}) talker->say(line);
    wait();
    EXPECT_EQ(chat_of(listener, Channel::room), "P1: 1\nP1: 2\nP1: 3\nP1: 4\nP1: 5\n");
    EXPECT_THAT(notices(talker), HasSubstr("five lines in 10 seconds"));
    talker->say(std::string(max_chat_length + 1, 'a'));
    talker->say("bell\a");
    EXPECT_EQ(talker->take_notices().size(), 2);

    listener->set_muted(self(talker).id, true);
    wait(10s);
    talker->say("unheard");
    wait();
    EXPECT_THAT(chat_of(listener, Channel::room), IsEmpty());
    EXPECT_THAT(chat_of(talker, Channel::room), HasSubstr("unheard"));
}

TEST_F(Lobby, AKickBarsTheKeyForTenMinutes) {
    Guest& owner = join_room(1, "Den");
    Guest& pest = join_room(2, "Den");
    owner->kick(self(pest).id);
    wait();
    EXPECT_FALSE(pest->room());
    EXPECT_EQ(pest->take_notices().at(0).kind, NoticeKind::removed);
    EXPECT_EQ(owner->room()->players.size(), 1);

    wait_awake(9min + 50s);
    session::SessionSettings second_window = VirtualNetwork::player(2);
    second_window.slot = 1;
    second_window.join->room = "Den";
    EXPECT_THAT(notices(add(second_window)), HasSubstr("10 minutes"));
    wait_awake(10s);
    EXPECT_TRUE(add(second_window)->room());
}

TEST_F(Lobby, LockedSeatsAdmitOnlyWatchers) {
    Guest& owner = join_room(1, "Den");
    configure(owner, [](RoomOptions& options) { options.locked = true; });
    EXPECT_EQ(join(2)->room()->name, "Room 1");
    Guest& late = join_room(3, "Den");
    EXPECT_EQ(self(late).seat, no_seat);
    EXPECT_THAT(notices(late), HasSubstr("locked"));
    configure(owner, [](RoomOptions& options) { options.locked = false; });
    EXPECT_NE(self(late).seat, no_seat);
}

TEST_F(Starting, SomeoneReadyAndAloneIsPlayingWithinHalfASecond) {
    Guest& ghost = add(VirtualNetwork::player(1, Wish::ghost, true));
    wait(100ms);
    ASSERT_TRUE(ghost->match().frame(net().now()));
    EXPECT_EQ(actor_of(ghost).role, Role::ghost);
    EXPECT_EQ(bots_in(ghost), 1);
    wait(3s);
    EXPECT_EQ(truth.phase, Phase::playing);
}

TEST_F(Starting, AllReadyStartsAtOnceAndHalfReadyAfterTwentySeconds) {
    const auto guests = join_many(4);
    (*guests[0])->set_ready(true);
    wait();
    EXPECT_FALSE((*guests[3])->room()->starts_at);
    (*guests[1])->set_ready(true);
    wait_awake(19s);
    EXPECT_FALSE(is_playing(*guests[3]));
    EXPECT_LT((*guests[3])->room()->starts_at.value(), net().now() + 1100ms);
    wait(1500ms);
    EXPECT_TRUE(is_playing(*guests[3]));

    (*guests[0])->stop_match();
    wait();
    for (Guest* guest : guests) (*guest)->set_ready(true);
    wait();
    EXPECT_EQ(plans.size(), 2);
    EXPECT_EQ(plans[1].lineup.seed, plans[0].lineup.seed + 1);
}

TEST_F(Starting, IdlePlayersNeverBlockAndStartWithTheAI) {
    const auto guests = join_many(3);
    wait(31s);
    (*guests[2])->set_ready(true);
    wait(21s);
    ASSERT_TRUE(is_playing(*guests[2]));
    EXPECT_EQ(actor_of(*guests[0]).control, Control::stand_in);
    EXPECT_EQ(actor_of(*guests[2]).control, Control::joystick);
}

TEST_F(Starting, ARoomOfMoreThanEightGetsTheLargeMaze) {
    settings.game.mode = Mode::tag;
    const auto guests = join_many(8);
    start(*guests[0]);
    join(9);
    (*guests[0])->stop_match();
    wait();
    start(*guests[0]);
    EXPECT_EQ(plans.at(0).maze->plan().name, "arcade");
    EXPECT_EQ(plans.at(1).maze->plan().name, "arena");
}

TEST_F(Starting, TheServersMazesMayChangeInMidMatch) {
    MazeCatalogue more;
    more.resolve(GOBBLENET_TESTS_DIR "/unit/maze/maps/small.txt");
    Guest& owner = join(1);
    settings.mazes = more;
    net().server().apply(settings, std::nullopt);
    wait();
    EXPECT_EQ(owner->welcome()->mazes.back(), "small");
    configure(owner, [](RoomOptions& options) { options.maze = "small"; });
    start(owner);
    EXPECT_EQ(plans.back().maze->plan().name, "small");

    settings.mazes = {};
    settings.maze_rotation = {"duel"};
    net().server().apply(settings, std::nullopt);
    wait();
    EXPECT_TRUE(is_playing(owner));
    EXPECT_EQ(owner->room()->options.maze, "");
    EXPECT_THAT(chat_of(owner, Channel::event), HasSubstr("no longer has the maze small"));
    owner->stop_match();
    wait();
    start(owner);
    EXPECT_EQ(plans.back().maze->plan().name, "duel");
}

TEST_F(Starting, TheServersMazesComeInTurn) {
    settings.maze_rotation = {"retro", "orchard"};
    Guest& owner = join(1);
    for (const char* name : {"retro", "orchard", "retro"}) {
        start(owner);
        EXPECT_EQ(plans.back().maze->plan().name, name);
        owner->stop_match();
        wait();
    }
}

TEST_F(Voting, AKickNeedsMostOfTheSeatedKeysAndHasACooldown) {
    const auto guests = join_many(4);
    session::SessionSettings window = VirtualNetwork::player(2);
    window.slot = 1;
    Guest& second_window = add(window);
    Guest& spectator = join(9, Wish::spectator);
    Guest& target = *guests[0];

    (*guests[1])->kick(self(target).id);
    wait();
    second_window->vote(true);
    spectator->vote(true);
    (*guests[2])->vote(true);
    wait();
    EXPECT_THAT(notices(second_window), HasSubstr("already voted"));
    EXPECT_THAT(notices(spectator), HasSubstr("Only people with a seat"));
    EXPECT_EQ(target->room()->vote->yes, 2);
    EXPECT_EQ(target->room()->vote->needed, 3);
    wait_awake(21s);
    EXPECT_FALSE(target->room()->vote);
    (*guests[1])->kick(self(target).id);
    wait();
    EXPECT_THAT(notices(*guests[1]), HasSubstr("another vote in"));

    (*guests[2])->kick(self(target).id);
    wait();
    (*guests[1])->vote(true);
    (*guests[3])->vote(true);
    wait();
    EXPECT_FALSE(target->room());
    EXPECT_THAT(notices(target), HasSubstr("by a vote"));
}

TEST_F(Voting, OneOfTwoCannotKickTheOther) {
    Guest& owner = join(1);
    join(2)->kick(self(owner).id);
    wait_awake(25s);
    EXPECT_TRUE(owner->room());
}

TEST_F(Voting, APauseInCompanyTakesAVoteAndLastsAMinute) {
    const auto guests = join_many(2);
    start(*guests[0]);
    (*guests[1])->set_paused(true);
    wait();
    EXPECT_FALSE((*guests[0])->room()->paused);
    EXPECT_TRUE((*guests[0])->room()->vote->may_vote);
    (*guests[0])->vote(true);
    wait();
    const Tick paused_at = truth.tick;
    wait(59s);
    EXPECT_EQ(truth.tick, paused_at);
    wait(2s);
    EXPECT_GT(truth.tick, paused_at);
    EXPECT_EQ(actor_of(*guests[0]).control, Control::joystick);
}

TEST_F(Voting, ASoloPauseIsAtOnceAndHasNoLimit) {
    Guest& solo = join(1);
    start(solo);
    solo->set_paused(true);
    wait();
    const Tick paused_at = truth.tick;
    wait(3min);
    EXPECT_EQ(truth.tick, paused_at);
    EXPECT_FALSE(solo->room()->resumes_at);
    solo->set_paused(false);
    wait(1s);
    EXPECT_GT(truth.tick, paused_at);
    EXPECT_FALSE(solo->room()->paused);
}

}  // namespace
}  // namespace gobblenet
