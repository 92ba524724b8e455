// Cups, tallies, handicaps and the TV.
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

class Evening : public RoomTest {
protected:
    // Runners whom nobody steers soon lose their lives.
    static void choose_short_game(RoomOptions& options) {
        options.game = {};
        options.maze = "duel";
    }

    void play_short_match(Guest& owner) {
        configure(owner, choose_short_game);
        start(owner);
        ASSERT_TRUE(play_to_results(owner));
        wait();
    }

    static int points_of(const Guest& viewer, const std::string& name) {
        const std::vector<CupEntry>& entries = viewer->cup().entries;
        const auto entry = std::ranges::find(entries, name, &CupEntry::name);
        return entry == entries.end() ? -1 : entry->points;
    }

    Guest& add_tv() {
        session::SessionSettings client = VirtualNetwork::player(99);
        client.join->tv = true;
        return add(client);
    }
};

TEST_F(Evening, ACupAddsUpThroughComingsAndGoingsAndThenStartsAgain) {
    settings.cup_length = 3;
    Guest& owner = join(1);
    Guest& dropper = join(2);
    play_short_match(owner);
    const int kept = points_of(owner, "P2");
    EXPECT_GE(kept, 17);
    dropper->close(net().now());

    Guest& latecomer = join(3);
    EXPECT_EQ(latecomer->cup().played, 1);
    play_short_match(owner);
    EXPECT_EQ(points_of(owner, "P2"), kept);
    EXPECT_GE(points_of(owner, "P3"), 17);

    join(2);
    play_short_match(owner);
    EXPECT_GE(points_of(owner, "P2"), kept + 15);
    EXPECT_EQ(owner->cup().entries.size(), 3);
    EXPECT_TRUE(owner->cup().is_over());
    EXPECT_THAT(owner->cup().offers, IsEmpty());
    start(owner);
    EXPECT_EQ(owner->cup().played, 0);
    EXPECT_THAT(owner->cup().entries, IsEmpty());
}

TEST_F(Evening, ABanTakesAPlayerOutOfTheCup) {
    settings.cup_length = 3;
    Guest& owner = join(1);
    join(2);
    play_short_match(owner);
    access.banned_keys = {test_identity(2).public_key()};
    net().server().enforce_access(net().now());
    wait();
    ASSERT_EQ(owner->cup().entries.size(), 1);
    EXPECT_EQ(owner->cup().entries[0].name, "P1");
    EXPECT_EQ(owner->cup().entries[0].place, 1);
}

TEST_F(Evening, ABanJustAfterAMatchTakesItsPointsToo) {
    settings.cup_length = 3;
    Guest& owner = join(1);
    join(2);
    configure(owner, choose_short_game);
    start(owner);
    ASSERT_TRUE(net().run_until([&] { return truth.phase == Phase::over; }, 20min));
    wait();
    access.banned_keys = {test_identity(2).public_key()};
    net().server().enforce_access(net().now());
    wait(3s);
    EXPECT_EQ(owner->cup().played, 1);
    EXPECT_EQ(points_of(owner, "P2"), -1);
}

TEST_F(Evening, ATvInAStandingRoomKeepsNoCupForTheNextVisitors) {
    settings.standing_rooms = {{.name = "Bar"}};
    choose_short_game(settings.standing_rooms[0].options);
    settings.standing_rooms[0].options.cup_length = 3;
    Guest& visitor = join(1);
    Guest& tv = add_tv();
    visitor->set_ready(true);
    ASSERT_TRUE(net().run_until([&] { return is_playing(visitor); }, 5s));
    ASSERT_TRUE(play_to_results(visitor));
    wait();
    ASSERT_EQ(tv->cup().played, 1);
    visitor->leave_room();
    wait();
    EXPECT_EQ(join(2)->cup().played, 0);
    EXPECT_EQ(tv->room().value().name, "Bar");
}

TEST_F(Evening, AQuickVoterLeavesTheOtherTimeToSeeTheResultsAndVote) {
    settings.cup_length = 3;
    Guest& quick = join(1);
    Guest& slow = join(2);
    play_short_match(quick);
    quick->vote_for_game(0);
    net().run_for(std::chrono::seconds(35));
    EXPECT_EQ(slow->room()->phase, RoomPhase::results);
    net().run_for(std::chrono::seconds(6));
    EXPECT_EQ(slow->room()->phase, RoomPhase::playing);
}

TEST_F(Evening, TheGameWithTheMostVotesComesNext) {
    settings.cup_length = 5;
    const auto guests = join_many(3);
    Guest& owner = *guests[0];
    play_short_match(owner);
    const std::vector<GameOffer> offers = owner->cup().offers;
    ASSERT_EQ(offers.size(), 3);
    EXPECT_EQ(std::set({offers[0].game.mode, offers[1].game.mode, offers[2].game.mode}).size(), 3);
    EXPECT_EQ(offers[1].tiles.size(), settings.mazes.find(offers[1].maze)->plan().cells.size());

    owner->vote_for_game(0);
    (*guests[1])->vote_for_game(1);
    wait();
    EXPECT_EQ((*guests[2])->room()->players.at(1).next_game, 2);
    (*guests[2])->vote_for_game(1);
    wait(1s);
    ASSERT_TRUE(is_playing(owner));
    EXPECT_EQ(plans.back().settings, offers[1].game);
    EXPECT_EQ(plans.back().maze->plan().name, offers[1].maze);

    owner->stop_match();
    wait();
    EXPECT_EQ(owner->cup().played, 1);
}

TEST_F(Evening, VotesBringOtherRulesAndTheNextCupOpensWithTheOwnersGame) {
    settings.cup_length = 3;
    Guest& owner = join(1);
    play_short_match(owner);
    const RoomOptions chosen = owner->room()->options;
    for (int match = 2; match <= 3; ++match) {
        const RuleSet played = plans.back().settings.rule_set;
        const std::vector<GameOffer> offers = owner->cup().offers;
        for (const GameOffer& offer : offers) EXPECT_NE(offer.game.rule_set, played);
        const auto shortest = std::ranges::find(offers, true, [](const GameOffer& offer) { return offer.game.timed; });
        owner->vote_for_game(static_cast<int>(shortest - offers.begin()));
        ASSERT_TRUE(net().run_until([&] { return is_playing(owner); }, 5s));
        ASSERT_TRUE(play_to_results(owner));
        wait();
    }
    EXPECT_TRUE(owner->cup().is_over());
    EXPECT_EQ(owner->room()->options, chosen);
}

TEST_F(Evening, TheOwnersOptionsOutlastAVoteForAnotherModeAndComeBackIfTheCupIsCalledOff) {
    settings.cup_length = 5;
    Guest& owner = join(1);
    configure(owner, [](RoomOptions& options) {
        choose_short_game(options);
        options.game.full_sight = true;
        options.game.target_score = 7'000;
    });
    const GameSettings chosen = owner->room()->options.game;
    const auto offer_of = [&](Mode mode) {
        const std::vector<GameOffer>& offers = owner->cup().offers;
        const auto offer = std::ranges::find(offers, mode, [](const GameOffer& one) { return one.game.mode; });
        return static_cast<int>(offer - offers.begin());
    };
    start(owner);
    ASSERT_TRUE(play_to_results(owner));
    wait();
    owner->vote_for_game(offer_of(Mode::classic));
    ASSERT_TRUE(net().run_until([&] { return is_playing(owner); }, 5s));
    ASSERT_TRUE(play_to_results(owner));
    wait();
    const GameSettings offered = owner->cup().offers.at(offer_of(Mode::tag)).game;
    EXPECT_TRUE(offered.full_sight);
    EXPECT_EQ(offered.target_score, 7'000);

    configure(owner, [](RoomOptions& options) { options.cup_length = 0; });
    EXPECT_EQ(owner->room()->options.game, chosen);
}

TEST_F(Evening, TheOwnersDailyMazeComesBackAfterAVote) {
    settings.cup_length = 3;
    Guest& owner = join(1);
    configure(owner, [](RoomOptions& options) { options.maze = "daily-2031-04-05"; });
    start(owner);
    ASSERT_TRUE(net().run_until([&] { return truth.phase == Phase::playing; }, 5s));
    while (truth.phase != Phase::over && truth.tick < 20'000) wait_awake(200ms);
    wait(3s);
    owner->vote_for_game(0);
    ASSERT_TRUE(net().run_until([&] { return is_playing(owner); }, 5s));
    owner->stop_match();
    wait();
    ASSERT_EQ(owner->room()->options.maze, "");
    configure(owner, [](RoomOptions& options) { options.cup_length = 0; });
    EXPECT_EQ(owner->room()->options.maze, "daily-2031-04-05");
}

TEST_F(Evening, ACrowdIsOfferedOnlyGamesInWhichAllHaveASeat) {
    settings.cup_length = 3;
    const auto guests = join_many(4);
    configure(*guests[0], choose_short_game);
    start(*guests[0]);
    while (truth.phase != Phase::over && truth.tick < 20'000) wait_awake(200ms);
    join(5);
    wait(3s);
    ASSERT_EQ((*guests[0])->cup().offers.size(), 3);
    for (const GameOffer& offer : (*guests[0])->cup().offers) EXPECT_NE(offer.game.mode, Mode::classic);
}

TEST_F(Evening, WithoutACupWinsAreTalliedAndResultsTellTheStory) {
    const auto guests = join_many(2);
    Guest& owner = *guests[0];
    play_short_match(owner);
    const Standing& best = owner->results()->standings.front();
    EXPECT_EQ(points_of(owner, best.name), 1);
    EXPECT_THAT(owner->cup().offers, IsEmpty());
    EXPECT_GT(best.longest_run, 0);
    for (const Standing& standing : owner->results()->standings) EXPECT_THAT(standing.award, Not(IsEmpty()));

    start(owner);
    owner->stop_match();
    wait();
    for (const Standing& standing : owner->results()->standings) EXPECT_EQ(standing.place, 1);
}

TEST_F(Evening, TheOwnerSetsHandicapsAndSkillsForAllToSee) {
    settings.game.mode = Mode::royale;
    Guest& parent = join(1);
    Guest& child = join(2);
    child->set_handicap(self(child).id, 1);
    parent->set_handicap(self(child).id, 3);
    parent->set_bot_skill(2, Skill::hard);
    wait();
    EXPECT_THAT(notices(child), HasSubstr("Only the room's owner"));
    EXPECT_EQ(child->room()->players.at(1).skill, Skill::normal);
    EXPECT_EQ(child->room()->players.at(2).skill, Skill::hard);
    EXPECT_EQ(parent->room()->players.at(3).handicap, 3);
    start(parent);
    EXPECT_EQ(actor_of(child).entrant, (Entrant{false, 3}));
    EXPECT_TRUE(truth.actors[2].entrant.program);
    parent->stop_match();
    wait();
    EXPECT_THAT(parent->results()->unranked_reason, HasSubstr("handicap"));
}

TEST_F(Evening, ATvTakesNoSeatOwnsNothingAndWaitsForTheNextRoom) {
    Guest& tv = add_tv();
    Guest& first = join_room(1, "First");
    wait(1s);
    tv->set_wish(0, Wish::any);
    wait(61s);
    tv->wake(net().now());
    wait();
    EXPECT_EQ(self(tv).seat, no_seat);
    EXPECT_FALSE(tv->room()->is_owner());
    first->leave_room();
    wait();
    EXPECT_EQ(net().server().counts().rooms, 0);
    join_room(2, "Second");
    wait(1s);
    EXPECT_EQ(tv->room().value().name, "Second");
}

TEST_F(Evening, ATvShowsTheGhostsViewLive) {
    settings.game.mode = Mode::tag;
    Guest& owner = join(1);
    Guest& tv = add_tv();
    Guest& spectator = join(2, Wish::spectator);
    start(owner);
    wait_awake(12s);
    spectator->say("top left");
    wait();
    const auto frame = tv->match().frame(net().now());
    EXPECT_EQ(frame.value().delay, 0);
    EXPECT_TRUE(frame.value().limited_sight);
    EXPECT_THAT(chat_of(tv, Channel::spectators), IsEmpty());
}

}  // namespace
}  // namespace gobblenet
