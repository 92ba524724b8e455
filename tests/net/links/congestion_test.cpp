// Whole games over slow, stalling, distant and narrow links.
#include <algorithm>
#include <tuple>
#include <utility>

#include <gmock/gmock.h>

#include "common/game/tick_length.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

rooms::ServerSettings playing(Mode mode) {
    rooms::ServerSettings settings;
    settings.game.mode = mode;
    return settings;
}

// Fifteen players on a LAN, whose match has begun, and a seat for one more.
class FullRoom {
public:
    explicit FullRoom(Mode mode)
        : network(playing(mode), watch_states([this](int, const match::Match& match) { see(match.state()); })) {
        for (int number = 1; number < max_seats; ++number)
            network.add(VirtualNetwork::player(number)).pilot.emplace(Skill::wander, number);
        EXPECT_TRUE(network.run_until([&] { return tick_ > 60; }, 60s));
    }

    Guest& add(const LinkQuality& link, Wish wish = Wish::any, bool is_program = false) {
        session::SessionSettings settings = VirtualNetwork::player(0, wish);
        settings.automated = is_program;
        Guest& guest = network.add(settings, link);
        guest.pilot.emplace(Skill::wander, 0);
        return guest;
    }

    static bool is_shown_the_match(const Guest& guest) { return guest->match().confirmed() != nullptr; }

    SeatSet runners() const { return runners_; }

    struct Lag {
        Duration on_arrival{};  // The oldest that any state was as it came.
        Duration at_worst{};    // Between arrivals too.
    };

    Lag lag_of(const Guest& guest, Duration length) {
        Lag lag;
        Tick last = guest->match().confirmed()->tick;
        network.after_tick = [&] {
            const Tick confirmed = guest->match().confirmed()->tick;
            const Duration age = (tick_ - confirmed) * tick_length;
            lag.at_worst = std::max(lag.at_worst, age);
            if (std::exchange(last, confirmed) != confirmed) lag.on_arrival = std::max(lag.on_arrival, age);
        };
        network.run_for(length);
        network.after_tick = {};
        return lag;
    }

    VirtualNetwork network;

private:
    void see(const State& state) {
        tick_ = state.tick;
        runners_ = {};
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (state.actors[seat].role == Role::runner) runners_.insert(seat);
        }
    }

    Tick tick_ = 0;
    SeatSet runners_;
};

// The rate, and the queue; -1 is a stream, as under a WebSocket.
class Congestion : public testing::TestWithParam<std::tuple<int, int>> {
protected:
    void expect_caught_up(FullRoom& room, const Guest& guest, Duration length = 4s) const {
        ASSERT_TRUE(FullRoom::is_shown_the_match(guest));
        const FullRoom::Lag lag = room.lag_of(guest, length);
        const Duration own_delay = link.round_trip / 2 + Duration(8s) * 200 / link.bits_per_second;
        EXPECT_LE(lag.on_arrival / 1ms, (own_delay + 150ms) / 1ms);
        EXPECT_LE(lag.at_worst / 1ms, (own_delay + 400ms) / 1ms) << "a quiet match is confirmed five times a second";
        EXPECT_EQ(guest->status().drops, 0);
    }

    LinkQuality link{.round_trip = 40ms,
                     .bits_per_second = std::get<0>(GetParam()),
                     .queue_bytes = static_cast<std::size_t>(std::max(std::get<1>(GetParam()), 0)),
                     .stream = std::get<1>(GetParam()) < 0};
};

// tests/unit/net/send_budget_test.cpp tries many more, without a game.
INSTANTIATE_TEST_SUITE_P(Links, Congestion,
                         testing::Values(std::tuple(64'000, 1'500), std::tuple(64'000, 0), std::tuple(64'000, -1),
                                         std::tuple(128'000, 64'000), std::tuple(256'000, 64'000)));

TEST_P(Congestion, APlayerInAFullTagRoomHasCaughtUpThreeSecondsAfterAStall) {
    FullRoom room(Mode::tag);
    Guest& guest = room.add(link, Wish::any, true);  // The people run first, so it keeps its role.
    room.network.run_for(5s);
    for (const Duration stall : {2s, 7s}) {
        SCOPED_TRACE(stall / 1s);
        guest.stall(room.network.now() + stall);
        room.network.run_for(stall + 3s);
        expect_caught_up(room, guest);
    }
}

// The runner's view starts with a whole snapshot, which is a quarter of a second of the slowest link.
TEST_P(Congestion, AGhostWhoBecomesARunnerHasCaughtUpASecondLater) {
    FullRoom room(Mode::tag);
    const Guest& guest = room.add(link);
    const auto runs = [&] {
        return FullRoom::is_shown_the_match(guest) &&
               guest->match().confirmed()->actors.at(guest->room()->own.front().seat).role == Role::runner;
    };
    ASSERT_TRUE(room.network.run_until(runs, 3min));
    room.network.run_for(1s);
    expect_caught_up(room, guest, 1s);
}

TEST_P(Congestion, APersonWhoseTurnCameDuringAStallHasCaughtUpThreeSecondsAfterIt) {
    FullRoom room(Mode::tag);
    Guest& guest = room.add(link);
    room.network.run_for(3s);
    const Seat seat = guest->room().value().own.front().seat;
    ASSERT_TRUE(room.network.run_until([&] { return room.runners().has(seat); }, 3min));
    guest.stall(room.network.now() + 2s);  // Before any of the new view has crossed the link.
    room.network.run_for(5s);
    expect_caught_up(room, guest, 1s);
}

TEST_P(Congestion, SomeoneWhoJoinsAFullRoyaleHasCaughtUpThreeSecondsLater) {
    FullRoom room(Mode::royale);
    const Guest& guest = room.add(link);
    ASSERT_TRUE(room.network.run_until([&] { return guest->room().has_value(); }, 3s));
    room.network.run_for(3s);
    expect_caught_up(room, guest);
}

// It is sent snapshots, as is any client that does not predict.
TEST_P(Congestion, ASpectatorHasCaughtUpThreeSecondsAfterJoiningAndAfterAStall) {
    FullRoom room(Mode::royale);
    Guest& guest = room.add(link, Wish::spectator);
    ASSERT_TRUE(room.network.run_until([&] { return guest->room().has_value(); }, 3s));
    room.network.run_for(3s);
    expect_caught_up(room, guest);
    guest.stall(room.network.now() + 2s);
    room.network.run_for(5s);
    expect_caught_up(room, guest);
}

TEST(NarrowPath, OneOf576BytesIsPlayedOn) {
    FullRoom room(Mode::royale);
    const Guest& guest = room.add({.round_trip = 40ms, .mtu = 576});
    ASSERT_TRUE(room.network.run_until([&] { return FullRoom::is_shown_the_match(guest); }, 1s));
    EXPECT_LE(room.lag_of(guest, 3s).on_arrival / 1ms, 150);
}

TEST(NarrowPath, ANarrowerOneSaysWhyAndHoldsNoSeat) {
    VirtualNetwork network(playing(Mode::tag));
    Guest& other = network.add(VirtualNetwork::player(1, Wish::any, true));
    network.run_for(1s);
    const Guest& guest = network.add(VirtualNetwork::player(2), {.round_trip = 40ms, .mtu = 300});
    other.pilot.emplace(Skill::wander, 1);
    network.run_for(2s);
    const auto people = [&] { return std::ranges::count(other->room().value().players, "P2", &PersonInfo::name); };
    EXPECT_EQ(people(), 1);
    network.run_for(25s);
    EXPECT_EQ(guest->status().stage, session::SessionStatus::Stage::ended);
    EXPECT_THAT(guest->status().text, testing::HasSubstr("drops the game's larger packets"));
    EXPECT_EQ(people(), 0);
}

TEST(DistantLink, AMatchIsShownAndKeptUpWithAtRoundTripsOfSeconds) {
    for (const Duration round_trip : {2s, 4s}) {
        FullRoom room(Mode::tag);
        const Guest& guest = room.add({round_trip});
        ASSERT_TRUE(room.network.run_until([&] { return FullRoom::is_shown_the_match(guest); }, 30s));
        room.network.run_for(3 * round_trip);
        EXPECT_LE(room.lag_of(guest, 5s).on_arrival / 1ms, (round_trip / 2 + 150ms) / 1ms);
        EXPECT_EQ(guest->status().drops, 0);
    }
}

}  // namespace
}  // namespace gobblenet
