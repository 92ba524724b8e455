#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "client/sync/blend.hpp"
#include "client/sync/glide.hpp"
#include "common/maze/builtin.hpp"
#include "proto/snapshot.pb.h"
#include "tests/unit/game/table.hpp"
#include "tests/unit/sync/match_rig.hpp"

namespace gobblenet {
namespace {

constexpr LinkQuality steady_far_link{std::chrono::milliseconds(100)};

float distance_in(const Maze& maze, sync::Point a, sync::Point b) {
    const auto period = static_cast<float>(maze.span() * tile_size);
    return std::hypot(std::remainder(a.x - b.x, period), a.y - b.y);
}

bool is_in_wall(const Maze& maze, sync::Point point) {
    return maze.cell(tile_of(sync::pixel_under(point))).terrain == Terrain::wall;
}

TEST(Prediction, ShowsAKeyPressInTheNextFrameAndTheServerAppliesItOnThatTick) {
    MatchRig rig(plan_for({}, seats_of({0})));
    MatchRig::Client& client = rig.add(0, steady_far_link);
    rig.run_ticks(190);
    ASSERT_EQ(client.sync.frame(rig.now)->state.actors[0].heading, Direction::left);
    client.sync.set_joystick(0, Direction::right, rig.now);
    const State shown = client.sync.frame(rig.now)->state;
    EXPECT_EQ(shown.actors[0].joystick, Direction::right);
    rig.run_ticks(shown.tick - rig.match.state().tick);
    EXPECT_TRUE(rig.match.state() == shown);
    EXPECT_FALSE(rig.watch_until(client, [&](const sync::Frame&) { return client.sync.stats().corrections > 0; }, 300));
}

TEST(Prediction, SendsAChangeAtOnceAndThreeTimesMoreAndOtherwiseFivePacketsASecond) {
    MatchRig rig(plan_for({}, seats_of({0})));
    MatchRig::Client& client = rig.add(0, {std::chrono::milliseconds(200)});
    rig.run_ticks(600);
    client.inputs.clear();
    rig.run_ticks(600);
    EXPECT_NEAR(static_cast<double>(client.inputs.size()), 51, 2);
    client.inputs.clear();
    client.sync.set_joystick(0, Direction::up, rig.now);
    rig.run_ticks(60);
    std::vector<std::uint32_t> ages;
    for (const std::string& bytes : client.inputs) {
        pb::Input input;
        ASSERT_TRUE(input.ParseFromString(bytes));
        for (const pb::Input::Change& change : input.changes()) ages.push_back(change.age());
    }
    ASSERT_GE(ages.size(), 4U);
    EXPECT_EQ(ages[0], 0U);
    EXPECT_LE(ages[2], 1U);
    EXPECT_LE(ages[3], 8U);
    EXPECT_LT(ages.back(), 30U);  // The server has acknowledged it by then.
}

TEST(Prediction, HoldsACatchAtContactUntilTheServerConfirmsIt) {
    for (const Mode mode : {Mode::classic, Mode::tag}) {
        MatchRig rig(plan_for({.mode = mode, .full_sight = true}, seats_of({0, 1})));
        if (mode == Mode::classic) rig.match.command(1, SeatCommand::leave);
        MatchRig::Client& client = rig.add(0, steady_far_link);
        int frames_at_contact = 0;
        ASSERT_TRUE(rig.watch_until(client, [&](const sync::Frame& frame) {
            const Actor& shown = frame.state.actors[0];
            const Actor& confirmed = client.sync.confirmed()->actors[0];
            EXPECT_EQ(shown.role, confirmed.role);
            EXPECT_EQ(shown.lives, confirmed.lives);
            EXPECT_EQ(frame.state.phase == Phase::dying, client.sync.confirmed()->phase == Phase::dying);
            for (const Actor& other : frame.state.actors) {
                if (other.role == Role::ghost && tile_of(other.position) == tile_of(shown.position))
                    ++frames_at_contact;
            }
            return std::ranges::count(frame.events, EventKind::runner_caught, &Event::kind) > 0;
        }));
        EXPECT_GE(frames_at_contact, 4 * 6);
    }
}

TEST(Prediction, ShowsAGhostARunnersScoreOnlyAsItWasLastReported) {
    MatchRig rig(plan_for({.mode = Mode::tag}, first_seats(4)));
    for (Seat seat = 0; seat < 4; ++seat) rig.match.set_bot(seat, Skill::normal);
    MatchRig::Client& client = rig.add(1, steady_far_link);
    int sightings = 0;
    int frames_with_points_hidden = 0;
    ASSERT_TRUE(rig.watch_until(
        client,
        [&](const sync::Frame& frame) {
            const Actor& runner = frame.state.actors[0];
            if (runner.role != Role::runner) return true;
            sightings += runner.unknown ? 0 : 1;
            const int reported = client.sync.confirmed()->actors[0].score_before;
            EXPECT_EQ(runner.score, reported);
            EXPECT_EQ(reported % tag::score_step, 0);
            frames_with_points_hidden += reported < rig.match.state().actors[0].score ? 1 : 0;
            return HasFailure();
        },
        4'000));
    EXPECT_GT(sightings, 100);
    EXPECT_GT(frames_with_points_hidden, 100);
}

TEST(Prediction, KeepsAKeyThatWasDownBeforeTheMatch) {
    MatchRig rig(plan_for({}, seats_of({0})));
    MatchRig::Client& client = rig.add(0);
    client.sync.set_joystick(0, Direction::right, rig.now);
    rig.run_ticks(10);
    EXPECT_EQ(rig.match.state().actors[0].joystick, Direction::right);
}

TEST(Prediction, FindsTheServersClockAgainAfterAStallOrAPause) {
    for (const bool pause : {false, true}) {
        MatchRig rig(plan_for({}, seats_of({0})));
        MatchRig::Client& client = rig.add(0, wifi_link);
        const auto set_stopped = [&](bool stopped) {
            rig.match.set_paused(pause && stopped);
            rig.server_is_stalled = !pause && stopped;
        };
        rig.run_ticks(200);
        set_stopped(true);
        rig.run_ticks(300);
        EXPECT_LE(client.sync.frame(rig.now)->state.tick, pause ? 200 : 200 + 47);
        EXPECT_EQ(client.sync.frame(rig.now)->paused, pause);
        set_stopped(false);
        rig.run_ticks(45);
        const Tick lead = client.sync.frame(rig.now)->state.tick - rig.match.state().tick;
        EXPECT_GE(lead, 1);
        EXPECT_LE(lead, 6);
    }
}

// Bots move their joysticks on the server, so each of their turns is a surprise to a client that is far ahead.
TEST(Frames, NeverJumpOrCrossAWallAndReportEachEventOnce) {
    for (const Seat own_seat : {0, no_seat}) {
        MatchRig rig(plan_for({.mode = Mode::tag, .full_sight = true}, first_seats(8)));
        for (Seat seat = 0; seat < 8; ++seat) rig.match.set_bot(seat, Skill::normal);
        MatchRig::Client& client = rig.add(own_seat, far_link);
        std::optional<sync::Frame> last;
        std::map<EventKind, int> reported;
        int tunnel_crossings = 0;
        float longest_move = 0;
        const auto watch = [&](const sync::Frame& frame) {
            for (Seat seat = 0; seat < 8 && last; ++seat) {
                const sync::Point point = frame.positions[seat];
                EXPECT_FALSE(is_in_wall(*frame.maze, point)) << "tick " << frame.tick;
                if (!sync::moved_between(last->state.actors[seat], frame.state.actors[seat])) continue;
                longest_move = std::max(longest_move, distance_in(*frame.maze, last->positions[seat], point));
                if (std::abs(last->positions[seat].x - point.x) > 200) ++tunnel_crossings;
            }
            for (const Event& event : frame.events) ++reported[event.kind];
            last = frame;
            return reported[EventKind::match_over] > 0;
        };
        ASSERT_TRUE(rig.watch_until(client, watch, 30'000));
        EXPECT_LT(longest_move, own_seat == no_seat ? 1 : tile_size);
        EXPECT_GT(tunnel_crossings, 0);
        EXPECT_EQ(client.sync.stats().corrections > 0, own_seat != no_seat);
        int total = 0;
        for (const auto& [kind, count] : reported) total += count;
        // A predicted meal may be denied, and then it was heard in vain.
        EXPECT_GE(total, rig.match.state().events.count);
        EXPECT_LE(total, rig.match.state().events.count + (own_seat == no_seat ? 0 : 5));
    }
}

TEST(Spectating, KeepsASmallBufferThatGrowsWithJitterAndLoss) {
    const auto buffer_on = [](const LinkQuality& link) {
        MatchRig rig(plan_for({}, seats_of({0})));
        MatchRig::Client& client = rig.add(no_seat, link);
        rig.run_ticks(600);
        double sum = 0;
        int starved = 0;
        rig.watch_until(
            client,
            [&](const sync::Frame&) {
                sum -= client.sync.stats().lead;
                starved += client.sync.stats().lead == 0 ? 1 : 0;
                return false;
            },
            1'000);
        EXPECT_LT(starved, 4'000 / 50);
        return sum / 4'000;
    };
    EXPECT_LT(buffer_on(lan_link), 2);
    EXPECT_GT(buffer_on(far_link), buffer_on(lan_link) + 1);
}

TEST(Glide, GoesRoundACornerAndThroughATunnelButNotAcrossTheMaze) {
    const Maze& maze = *builtin_maze("arcade");
    const auto ticks_to_arrive = [&](Tile from, Tile to) {
        sync::Glide glide;
        glide.jump_to(sync::to_point(centre_of(from)));
        const sync::Point target = sync::to_point(centre_of(to));
        int ticks = 0;
        for (sync::Point shown = glide.follow(maze, target, true, 1); distance_in(maze, shown, target) > 0.5F;
             ++ticks) {
            EXPECT_FALSE(is_in_wall(maze, shown));
            EXPECT_LE(distance_in(maze, shown, target), 32);
            shown = glide.follow(maze, target, false, 1);
        }
        return ticks;
    };
    EXPECT_GT(ticks_to_arrive({1, 3}, {3, 1}), 5);
    EXPECT_GT(ticks_to_arrive({-1, 14}, {28, 14}), 5);
    EXPECT_EQ(ticks_to_arrive({1, 1}, {26, 29}), 0);
}

}  // namespace
}  // namespace gobblenet
