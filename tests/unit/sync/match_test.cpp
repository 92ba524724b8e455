#include <algorithm>

#include <gtest/gtest.h>

#include "common/net/datagram.hpp"
#include "proto/snapshot.pb.h"
#include "tests/unit/game/table.hpp"
#include "tests/unit/sync/match_rig.hpp"

namespace gobblenet {
namespace {

// A client that writes its own packets.
class HandWrittenInput : public testing::Test {
protected:
    HandWrittenInput() { rig.run_ticks(10); }

    void send(std::uint32_t number, Tick tick, Direction direction, std::uint32_t player = 0, int match = 1) {
        pb::Input input;
        input.set_match(match);
        input.set_tick(tick);
        input.set_first_change(number);
        input.add_changes()->set_direction(static_cast<pb::Direction>(direction));
        input.mutable_changes(0)->set_player(player);
        rig.match.receive_input(client.viewer, input.SerializeAsString());
    }

    Direction joystick_after(Tick ticks, Seat seat = 0) {
        rig.run_ticks(ticks);
        return rig.match.state().actors[seat].joystick;
    }

    MatchRig rig{plan_for({}, seats_of({0, 1}))};
    MatchRig::Client& client = rig.add(0, dead_link);
};

TEST_F(HandWrittenInput, AppliesOnItsTickAndStaysUntilTheNext) {
    send(0, 15, Direction::up);
    EXPECT_EQ(joystick_after(4), Direction::none);
    EXPECT_EQ(joystick_after(1), Direction::up);
    EXPECT_EQ(joystick_after(50), Direction::up);
}

TEST_F(HandWrittenInput, AppliesOnTheNextTickIfLateAndWithinTwoSecondsIfFarAhead) {
    send(0, 2, Direction::up);
    EXPECT_EQ(joystick_after(1), Direction::up);
    send(1, 1'000'000, Direction::down);
    EXPECT_EQ(joystick_after(max_input_lead), Direction::down);
}

TEST_F(HandWrittenInput, CountsOnceHoweverOftenItIsRepeated) {
    send(0, 11, Direction::up);
    send(1, 12, Direction::left);
    send(0, 13, Direction::up);
    send(5, 13, Direction::up);
    EXPECT_EQ(joystick_after(10), Direction::left);
    EXPECT_EQ(client.viewer.activity(0), 2);
}

TEST_F(HandWrittenInput, MovesNothingButItsOwnJoystickInThisMatch) {
    MatchRig untouched(plan_for({}, seats_of({0, 1})));
    send(0, 11, Direction::up, 0, 2);
    send(0, 11, Direction::up, 7);
    send(0, 11, Direction::up, 1);
    rig.match.receive_input(client.viewer, "\xFF\xFF\xFF");
    rig.run_ticks(300);
    untouched.run_ticks(310);
    EXPECT_TRUE(rig.match.state() == untouched.match.state());
}

TEST(Match, KeepsSendingDeltasOverARoundTripOfTwoSeconds) {
    MatchRig rig(plan_for({}, seats_of({0})));
    const MatchRig::Client& client = rig.add(no_seat, {std::chrono::seconds(2)});
    rig.run_ticks(400);
    EXPECT_GE(parsed(client.updates.back()).base_age(), 60U);
    EXPECT_GT(client.sync.confirmed()->tick, 335);
}

TEST(Match, SendsSpectatorsItsSnapshotRate) {
    for (const int rate : {10, 25, 30, 60}) {
        match::MatchPlan plan = plan_for({}, seats_of({0}));
        plan.snapshot_rate = rate;
        MatchRig rig(plan);
        const MatchRig::Client& client = rig.add(no_seat, {});
        rig.run_ticks(600);
        EXPECT_EQ(client.sync.stats().snapshots, 10 * rate);
        EXPECT_LT(client.updates.back().size() * 4, client.updates.front().size());
    }
}

TEST(Match, ForetellsTheTickOfItsNextSnapshot) {
    for (int rate = 10; rate <= ticks_per_second; ++rate) {
        match::MatchPlan plan = plan_for({}, seats_of({0}));
        plan.snapshot_rate = rate;
        MatchRig rig(plan);
        const MatchRig::Client& client = rig.add(no_seat, {});
        for (int sent = 0; sent < rate; ++sent) {
            rig.run_ticks(rig.match.ticks_to_snapshot() - 1);
            ASSERT_EQ(client.sync.stats().snapshots, sent) << rate;
            rig.run_ticks(1);
            ASSERT_EQ(client.sync.stats().snapshots, sent + 1) << rate;
        }
    }
}

TEST(Match, SendsAHugeSnapshotInPartsThatSurviveLoss) {
    match::MatchPlan plan = plan_for({.mode = Mode::royale}, first_seats(16));
    plan.maze = std::make_shared<const Maze>(generate_maze({.seed = 1, .width = 64, .height = 64}));
    MatchRig rig(plan);
    const MatchRig::Client& client = rig.add(no_seat, {.loss_percent = 25});
    rig.run_ticks(1);
    EXPECT_GT(client.updates.size(), 1U);
    rig.run_ticks(100);
    ASSERT_NE(client.sync.confirmed(), nullptr);
    EXPECT_EQ(client.sync.confirmed()->dots, rig.match.state().dots);
    for (const std::string& update : client.updates) EXPECT_LE(update.size(), max_payload_size);
}

TEST(Match, GivesEachViewerItsOwnViewThroughEverySwap) {
    match::MatchPlan plan = plan_for({.mode = Mode::tag}, first_seats(4));
    plan.delays_spectators = true;
    MatchRig rig(plan);
    for (Seat seat = 0; seat < 4; ++seat) rig.match.set_bot(seat, Skill::easy);
    const MatchRig::Client& player = rig.add(1, {});
    const MatchRig::Client& spectator = rig.add(no_seat, {});
    std::vector<State> states{rig.match.state()};
    int hidden = 0;
    int running = 0;
    while (rig.match.state().phase != Phase::over) {
        rig.run_ticks(1);
        const State& real = states.emplace_back(rig.match.state());
        const State& seen = *player.sync.confirmed();
        if (seen.tick != real.tick) continue;
        if (real.actors[1].role == Role::runner) {
            ASSERT_TRUE(seen == real);
            ++running;
        } else {
            ASSERT_EQ(seen.random, Random{});
            hidden += std::ranges::any_of(seen.actors, &Actor::unknown) ? 1 : 0;
        }
        const State& watched = *spectator.sync.confirmed();
        ASSERT_EQ(watched.tick, std::max(0, real.tick - 600 - (real.tick + 1) % 2));
        ASSERT_TRUE(watched == states[watched.tick]);
    }
    EXPECT_GT(hidden, 0);
    EXPECT_GT(running, 0);
    EXPECT_FALSE(rig.match.spectators_saw_end());
    rig.run_ticks(600);
    EXPECT_TRUE(rig.match.spectators_saw_end());
}

TEST(Match, APauseDoesNotLetDelayedSpectatorsCatchUpButTheOwnerCan) {
    match::MatchPlan plan = plan_for({.mode = Mode::tag}, first_seats(4));
    plan.delays_spectators = true;
    MatchRig rig(plan);
    MatchRig::Client& spectator = rig.add(no_seat);
    rig.run_ticks(700);
    rig.match.set_paused(true);
    rig.run_ticks(700);
    EXPECT_EQ(spectator.sync.frame(rig.now)->state.tick, 100);
    EXPECT_EQ(spectator.sync.frame(rig.now)->delay, 600);
    rig.match.set_delays_spectators(false);
    rig.run_ticks(10);
    EXPECT_EQ(spectator.sync.frame(rig.now)->state.tick, 700);
    EXPECT_EQ(spectator.sync.frame(rig.now)->delay, 0);
}

TEST(Match, ShowsASpectatorWhoAsksTheGhostsViewWithoutDelay) {
    match::MatchPlan plan = plan_for({.mode = Mode::tag}, first_seats(4));
    plan.delays_spectators = true;
    MatchRig rig(plan);
    MatchRig::Client& television = rig.add(no_seat);
    television.viewer.set_shares_ghosts_view(true);
    rig.run_ticks(100);
    const sync::Frame frame = *television.sync.frame(rig.now);
    EXPECT_TRUE(frame.limited_sight);
    EXPECT_TRUE(frame.state.actors[0].unknown);
    EXPECT_EQ(frame.delay, 0);
    EXPECT_GT(frame.state.tick, 90);
}

TEST(Match, ABotRunsForAPlayerWhoIsAway) {
    MatchRig rig(plan_for({}, seats_of({0})));
    rig.match.command(0, SeatCommand::stand_in);
    rig.run_ticks(600);
    EXPECT_GT(rig.match.state().actors[0].score, 300);
}

TEST(Match, SendsEachNewMazeOfAnAdventureBeforeItIsNeeded) {
    match::MatchPlan plan = plan_for({RuleSet::adventure}, seats_of({0}));
    plan.lineup.level = 3;
    MatchRig rig(plan);
    rig.match.set_bot(0, Skill::hard);
    MatchRig::Client& client = rig.add(0, wifi_link);
    while (rig.match.state().level < 5) {
        rig.run_ticks(20);
        const sync::Frame frame = *client.sync.frame(rig.now);
        ASSERT_LE(std::abs(frame.state.tick - rig.match.state().tick), 10);
        ASSERT_EQ(*frame.maze == *plan.maze, frame.state.level == 3);
        ASSERT_NE(frame.state.phase, Phase::over);
    }
    EXPECT_EQ(client.sync.stats().rejected_updates, 0);
}

}  // namespace
}  // namespace gobblenet
