#include <algorithm>
#include <tuple>

#include <gtest/gtest.h>

#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

constexpr Duration round_trip = 40ms;

// A server that offers 30 payloads a second of some size, each stamped with its time, and a client that answers seldom.
class Sender {
public:
    explicit Sender(const LinkQuality& link) : rig({}, link) {
        rig.capturing = false;
        client.on_payload = [this](std::string_view bytes, Time now) {
            newest_ = Time(Duration(std::stoll(std::string(bytes))));
            worst_delay_ = std::max(worst_delay_, now - newest_);
            bytes_ += std::ssize(bytes);
        };
    }

    struct Outcome {
        Duration worst_delay;  // One way.
        double share_delivered = 0;
        double bits_per_second = 0;
    };

    Outcome offer(std::size_t size, Duration length) {
        worst_delay_ = {};
        bytes_ = 0;
        rig.run_for(length, [&] {
            if (++ticks_ % 2 != 0 || !rig.server.may_send_payload(id, rig.now)) return;
            std::string payload = std::to_string(rig.now.time_since_epoch().count());
            payload.resize(size, ' ');
            rig.server.send_payload(id, payload, rig.now);
        });
        const double rate = static_cast<double>(bytes_) / std::chrono::duration<double>(length).count();
        return {worst_delay_, rate / static_cast<double>(30 * size), 8 * rate};
    }

    TransportRig rig;
    TransportRig::Client& client = rig.join({test_identity(1)});
    ConnectionId id = rig.newest;

private:
    int ticks_ = 0;
    Time newest_;
    Duration worst_delay_{};
    std::int64_t bytes_ = 0;
};

constexpr std::size_t full_room = 105;  // Its snapshots need 37 kbit/s.

// The time that a packet takes with no queue, and 150 ms.
std::int64_t most_milliseconds(const LinkQuality& link, std::size_t size) {
    return link.round_trip / 2 / 1ms + static_cast<std::int64_t>(size + 74) * 8'000 / link.bits_per_second + 150;
}

// The rate, and the queue; -1 is a stream.
class SlowLink : public testing::TestWithParam<std::tuple<int, int>> {
protected:
    LinkQuality link{.round_trip = round_trip,
                     .bits_per_second = std::get<0>(GetParam()),
                     .queue_bytes = static_cast<std::size_t>(std::max(std::get<1>(GetParam()), 0)),
                     .stream = std::get<1>(GetParam()) < 0};
};

INSTANTIATE_TEST_SUITE_P(Links, SlowLink,
                         testing::Combine(testing::Values(64'000, 96'000, 128'000, 256'000, 2'000'000),
                                          testing::Values(1'500, 4'000, 64'000, 0, -1)));

TEST_P(SlowLink, ThreeSecondsAfterAStallTheQueueIsGone) {
    for (const Duration stall : {500ms, 2'000ms, 8'000ms}) {
        for (const bool both_ways : {false, true}) {
            SCOPED_TRACE(testing::Message() << stall / 1ms << " ms, both ways: " << both_ways);
            Sender sender(link);
            sender.offer(full_room, 3s);
            sender.rig.stall(stall, both_ways);
            // As whole snapshots are, while acknowledgements are old.
            sender.offer(max_payload_size, stall + 1'500ms);
            sender.offer(full_room, 1'500ms);
            const auto after = sender.offer(full_room, 5s);
            EXPECT_LE(after.worst_delay / 1ms, most_milliseconds(link, full_room));
            EXPECT_GT(after.share_delivered, 0.97);
        }
    }
}

TEST_P(SlowLink, OfferedMoreThanItCarriesItIsKeptBusyWithAShortQueue) {
    Sender sender(link);
    sender.offer(max_payload_size, 4s);
    const auto steady = sender.offer(max_payload_size, 60s);
    // The worst packet comes when the budget has just tried whether the link has grown.
    EXPECT_LE(steady.worst_delay / 1ms, most_milliseconds(link, max_payload_size) + 60);
    EXPECT_GT(steady.bits_per_second, std::min(0.6 * link.bits_per_second, 110'000.0));
}

TEST_P(SlowLink, ALongMessageTakesLittleLongerThanTheLinkNeedsAndLeavesNoQueue) {
    Sender sender(link);
    sender.rig.server.send_message(sender.id, std::string(max_message_size, 'm'));
    const Time began = sender.rig.now;
    while (sender.client.heard.messages.empty() && sender.client.is_connected()) sender.offer(full_room, 100ms);
    ASSERT_TRUE(sender.client.is_connected());
    // A queue of three packets gives no warning before it drops some, and each has to time out.
    const int allowance = link.queue_bytes == 1'500 ? 10'000 : 1'000;
    const std::int64_t on_the_wire = 8'000 * std::int64_t{max_message_size} / link.bits_per_second;
    EXPECT_LT((sender.rig.now - began) / 1ms, 2 * on_the_wire + allowance);
    sender.offer(full_room, 1s);
    EXPECT_LE(sender.offer(full_room, 3s).worst_delay / 1ms, most_milliseconds(link, full_room));
}

TEST_P(SlowLink, AnUpdateOfManyPayloadsSoonArrivesWhole) {
    constexpr int parts = 5;
    TransportRig rig({}, link);
    const auto& heard = rig.join({test_identity(1)}).heard.payloads;
    int number = 0;
    rig.run_for(4s, [&] {
        if (!rig.server.may_send_payload(rig.newest, rig.now)) return;
        const std::string part(max_payload_size, static_cast<char>(++number));
        for (int i = 0; i < parts; ++i) rig.server.send_payload(rig.newest, part, rig.now);
    });
    EXPECT_TRUE(std::ranges::any_of(heard, [&](const auto& part) { return std::ranges::count(heard, part) == parts; }));
}

TEST(SendBudget, LossAndJitterAloneTakeNothingFromAFullRoom) {
    LinkQuality distant = awful_link;
    distant.round_trip = 1s;
    const LinkQuality lossy_stream{.round_trip = 30ms, .loss_percent = 1, .stream = true};
    for (const LinkQuality& link : {lan_link, wifi_link, far_link, awful_link, distant, lossy_stream}) {
        Sender sender(link);
        sender.offer(full_room, 3s);
        const std::int64_t before = sender.rig.server.stats(sender.id).out.packets;
        sender.offer(full_room, 120s);
        EXPECT_GT(sender.rig.server.stats(sender.id).out.packets - before, 120 * 30 * 97 / 100)
            << link.round_trip / 1ms;
    }
}

TEST(SendBudget, ARouteThatGrowsLongerIsNotTakenForAQueueForLong) {
    Sender sender({round_trip});
    sender.offer(full_room, 3s);
    sender.rig.set_quality({300ms});
    EXPECT_GT(sender.offer(full_room, 30s).share_delivered, 0.7);
    EXPECT_GT(sender.offer(full_room, 10s).share_delivered, 0.99);
}

TEST(SendBudget, ItGrowsBackWhenTheLinkDoes) {
    Sender sender({.round_trip = round_trip, .bits_per_second = 64'000});
    sender.offer(max_payload_size, 10s);
    sender.rig.set_quality({round_trip});
    sender.offer(max_payload_size, 6s);
    EXPECT_GT(sender.offer(max_payload_size, 5s).share_delivered, 0.99);
}

TEST(SendBudget, PlayResumesSoonAfterAnOutage) {
    Sender sender({round_trip});
    sender.offer(full_room, 3s);
    sender.rig.set_quality(dead_link);
    sender.offer(full_room, 5s);
    sender.rig.set_quality({round_trip});
    sender.offer(full_room, 300ms);
    EXPECT_GT(sender.offer(full_room, 1s).share_delivered, 0.95);
}

TEST(SendBudget, AClientThatNeverReportsGetsAFullRoomAndNoMoreThanTheSlowestLinkCarries) {
    TransportRig rig;
    const Address address{Ip::v4(203, 0, 113, 1), 1};
    auto client = rig.exchange_keys(test_identity(1), address);
    rig.inject(client.seal(client.login), address);
    const auto payloads_sent = [&](std::size_t size) {
        int ticks = 0;
        int sent = 0;
        rig.run_for(10s, [&] {
            rig.inject(client.seal({}), address);
            if (++ticks % 2 != 0 || !rig.server.may_send_payload(rig.newest, rig.now)) return;
            rig.server.send_payload(rig.newest, std::string(size, 'p'), rig.now);
            ++sent;
        });
        return sent;
    };
    EXPECT_GE(payloads_sent(full_room), 300);
    EXPECT_LT(payloads_sent(max_payload_size) * (max_payload_size + 48) * 8, 10 * 64'000U);
}

}  // namespace
}  // namespace gobblenet
