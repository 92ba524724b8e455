// On which ticks a server has snapshots to send.
#include "server/rooms/timetable.hpp"

#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

using Ticks = RoomTest;

TEST_F(Ticks, EverySecondOneCanWaitWhileAFewMatchesRun) {
    int can_wait = 0;
    net().after_tick = [&] { can_wait += net().server().next_tick_can_wait() ? 1 : 0; };
    Guest& first = join_room(1, "first");
    EXPECT_EQ(can_wait, 0);

    start(first);
    for (int number = 2; number <= 5; ++number) {
        wait(number * tick_length);
        start(join_room(number, "room " + std::to_string(number)));
    }
    can_wait = 0;
    wait(100 * tick_length);
    EXPECT_EQ(can_wait, 50);
}

TEST_F(Ticks, ManyRoomsTakeTurnsToSendTheirSnapshots) {
    constexpr int lane_size = rooms::Timetable::viewers_that_fill_a_lane;
    for (int number = 0; number < 2 * lane_size; ++number) {
        session::SessionSettings client = VirtualNetwork::player(number, Wish::any, true);
        client.join->room = "room " + std::to_string(number / 4);
        net().add(client);
        if (number % 4 == 3) wait(tick_length);
    }
    wait(800ms);
    // In the countdown, each player is sent something on every twelfth tick.
    std::array<std::int64_t, 2> packets{};
    for (int tick = 0; tick < 12; ++tick) {
        const std::int64_t before = net().server().counters().packets_out;
        wait(tick_length);
        packets[tick % 2] += net().server().counters().packets_out - before;
        EXPECT_FALSE(net().server().next_tick_can_wait());
    }
    EXPECT_EQ(packets[0], lane_size);
    EXPECT_EQ(packets[1], lane_size);
}

TEST(Timetable, FillsOneLaneAndThenSpreadsMatchesEvenly) {
    rooms::Timetable timetable(20);
    std::array<int, 3> matches{};
    const auto start_matches = [&](int count) {
        for (; count > 0; --count) {
            for (timetable.advance(); !timetable.suits_a_start();) timetable.advance();
            timetable.add_load(timetable.lane(), rooms::Timetable::viewers_that_fill_a_lane / 8);
            ++matches.at(timetable.lane());
        }
    };
    start_matches(8);
    EXPECT_THAT(matches, testing::UnorderedElementsAre(8, 0, 0));
    start_matches(22);
    EXPECT_THAT(matches, ElementsAre(10, 10, 10));
}

}  // namespace
}  // namespace gobblenet
