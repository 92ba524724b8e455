// What ranks, and what players are told of it; and what the operator can do.
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

class Ranking : public RoomTest {
protected:
    // A runner who heads left eats a few dots.
    void score_and_stop(Guest& owner) {
        start(owner);
        owner->steer(0, Direction::left, net().now());
        wait_awake(5s);
        owner->stop_match();
        wait();
        scores.answer();
        wait();
    }

    static const Standing& own_standing(const Guest& guest) {
        const std::vector<Standing>& standings = guest->results().value().standings;
        return standings.at(std::ranges::find(standings, self(guest).id, &Standing::person) - standings.begin());
    }
};

using Operating = RoomTest;

TEST_F(Ranking, SavedIsShownOnlyOnceStoredAndASoloResultCanBeNamed) {
    Guest& solo = join(1);
    start(solo);
    ASSERT_TRUE(play_to_results(solo));
    EXPECT_FALSE(solo->results()->stopped);
    EXPECT_EQ(own_standing(solo).score, truth.actors[0].score);
    EXPECT_EQ(own_standing(solo).saving, Saving::saving);
    ASSERT_TRUE(solo->results()->may_name);
    solo->name_result("Ада");
    wait();
    EXPECT_EQ(own_standing(solo).saving, Saving::saving);
    scores.answer();
    wait();
    EXPECT_EQ(own_standing(solo).saving, Saving::saved);
    EXPECT_EQ(own_standing(solo).rank, 7);
    ASSERT_EQ(scores.stored.size(), 1);
    EXPECT_EQ(scores.stored[0].name, "Ада");
    EXPECT_EQ(scores.stored[0].points, truth.actors[0].score);
    EXPECT_EQ(scores.stored[0].key, test_identity(1).public_key());

    solo->ask_leaderboard({Mode::classic, RuleSet::arcade, 1});
    wait();
    scores.answer();
    wait();
    EXPECT_EQ(solo->leaderboard()->personal_best->name, "Ада");
}

TEST_F(Ranking, AFailedSaveSaysSo) {
    scores.disk_is_full = true;
    Guest& solo = join(1);
    score_and_stop(solo);
    EXPECT_EQ(own_standing(solo).saving, Saving::failed);
    EXPECT_FALSE(solo->results()->may_name);
}

TEST_F(Ranking, ClassicGoesByTheNumberOfRunnersAndBotsNeverCount) {
    Guest& owner = join(1);
    configure(owner, [](RoomOptions& options) { options.bots = 2; });
    score_and_stop(owner);
    EXPECT_EQ(owner->results()->standings.size(), 3);
    ASSERT_EQ(scores.stored.size(), 1);
    EXPECT_EQ(scores.stored[0].name, "P1");
    EXPECT_EQ(scores.stored[0].board, (Board{Mode::classic, RuleSet::arcade, 3}));
}

TEST_F(Ranking, OtherOptionsAndGhostsDoNotRank) {
    Guest& owner = join(1);
    const auto reason_with = [&](const std::function<void(RoomOptions&)>& change) {
        configure(owner, [&](RoomOptions& options) { change(options = {}); });
        score_and_stop(owner);
        return owner->results()->unranked_reason;
    };
    EXPECT_THAT(reason_with([](RoomOptions& options) { options.game.pathfinding_ghosts = true; }),
                HasSubstr("default options"));
    EXPECT_THAT(reason_with([](RoomOptions& options) { options.ghost_bots = 1; }), HasSubstr("computer ghosts"));
    EXPECT_THAT(reason_with([](RoomOptions& options) { options.game.mode = Mode::royale; }), HasSubstr("stopped"));
    EXPECT_THAT(scores.stored, IsEmpty());
    EXPECT_THAT(reason_with([](RoomOptions& options) { options.maze = "arcade"; }), IsEmpty());
    EXPECT_EQ(scores.stored.size(), 1);
}

TEST_F(Ranking, AStandInsPointsNeverCount) {
    Guest& runner = join(1);
    start(runner);
    runner->steer(0, Direction::left, net().now());
    wait(4s);
    runner.set_link(dead_link);
    ASSERT_TRUE(net().run_until([&] { return truth.actors[0].control == Control::stand_in; }, 11s));
    const int own = truth.actors[0].score;
    wait(15s);
    runner.set_link(lan_link);
    runner->stop_match();
    ASSERT_TRUE(play_to_results(runner, 5s));
    EXPECT_GT(own_standing(runner).score, own + 100);
    EXPECT_NEAR(own_standing(runner).own_points, own, 10);
    scores.answer();
    EXPECT_EQ(scores.stored.at(0).points, own_standing(runner).own_points);
}

TEST_F(Ranking, AClassicScoreIsKeptWhenItsPlayerQuitsOrTheServerStops) {
    Guest& quitter = join_room(1, "One");
    Guest& stayer = join_room(2, "Two");
    start(quitter);
    start(stayer);
    wait(5s);
    quitter->close(net().now());
    wait();
    net().server().shut_down(net().now());
    wait();
    scores.answer();
    ASSERT_EQ(scores.stored.size(), 2);
    EXPECT_EQ(stayer->status().reason, Goodbye::Reason::shutting_down);
    EXPECT_THAT(stayer->status().text, HasSubstr("shutting down"));
}

TEST_F(Ranking, ALeaderboardForAClientThatHasGoneReachesNobodyElse) {
    Guest& asker = join(1);
    asker->ask_leaderboard({});
    asker->close(net().now());
    wait(30s);
    Guest& next = join(2);
    scores.answer();
    wait();
    EXPECT_FALSE(next->leaderboard());
}

TEST_F(Operating, StatusSayAndKick) {
    Guest& player = join(1);
    Guest& spectator = join(2, Wish::spectator);
    const std::vector<rooms::ClientStatus> clients = net().server().clients();
    ASSERT_EQ(clients.size(), 2);
    EXPECT_THAT(clients[0].names, ElementsAre("P1"));
    EXPECT_EQ(clients[0].room, "Room 1");
    EXPECT_TRUE(clients[0].seated);
    EXPECT_EQ(net().server().counts().spectators, 1);

    EXPECT_FALSE(net().server().say("two\nlines"));
    EXPECT_TRUE(net().server().say("Back in five"));
    net().server().kick(clients[0].id, net().now());
    wait();
    EXPECT_EQ(chat_of(spectator, Channel::server), "Server: Back in five\n");
    EXPECT_EQ(player->status().reason, Goodbye::Reason::kicked);
    EXPECT_EQ(net().server().counts().players, 0);
    EXPECT_THAT(notices(join_room(1, "Room 1")), HasSubstr("10 minutes"));
}

TEST_F(Operating, BansGoByKeyOrAddress) {
    const auto guests = join_many(3);
    access.banned_keys = {test_identity(1).public_key()};
    access.banned_addresses = {guests[1]->address.ip};
    EXPECT_EQ(net().server().enforce_access(net().now()), 2);
    wait();
    EXPECT_THAT((*guests[1])->status().text, HasSubstr("banned"));
    EXPECT_EQ((*guests[2])->room()->players.size(), 1);
    EXPECT_EQ(join(1)->status().reason, Goodbye::Reason::banned);
    access.banned_keys.clear();
    EXPECT_TRUE(join(1)->room());
}

TEST_F(Operating, APrivateServerAdmitsTheInternetOnlyOnceAllowed) {
    settings.private_only = true;
    for (const Stage stage : {Stage::ended, Stage::online}) {
        Guest& stranger = net().add(VirtualNetwork::player(1));
        stranger.address.ip = Ip::v4(203, 0, 113, 7);
        wait();
        EXPECT_EQ(stranger->status().stage, stage);
        net().server().set_private_only(false);
    }
}

TEST_F(Operating, DrainingLetsAMatchFinishAndThenEmptiesTheServer) {
    Guest& waiting = join_room(1, "Lobby");
    Guest& playing = join_room(2, "Match");
    start(playing);
    net().server().set_draining(true);
    wait(2s);
    EXPECT_EQ(waiting->status().reason, Goodbye::Reason::draining);
    EXPECT_EQ(join(3)->status().reason, Goodbye::Reason::draining);

    playing.session.reset();
    Guest& restarted = join(2);
    ASSERT_TRUE(play_to_results(restarted));
    restarted->set_ready(true);
    wait(15s);
    EXPECT_EQ(plans.size(), 1);
    EXPECT_EQ(restarted->status().reason, Goodbye::Reason::draining);
    EXPECT_TRUE(net().server().is_idle());
}

TEST_F(Operating, IdleConnectionsAndRoomsDoNotPileUp) {
    session::SessionSettings browsing = VirtualNetwork::player(1);
    browsing.join.reset();
    Guest& outside = add(browsing);
    Guest& inside = join(2);
    wait(11min);
    EXPECT_EQ(outside->status().reason, Goodbye::Reason::idle);
    EXPECT_EQ(inside->status().stage, Stage::online);
    wait(20min);
    EXPECT_EQ(inside->status().reason, Goodbye::Reason::idle);
    EXPECT_TRUE(net().server().is_idle());
}

}  // namespace
}  // namespace gobblenet
