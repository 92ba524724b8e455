#include <algorithm>
#include <functional>

#include <gmock/gmock.h>

#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

struct Connection : testing::Test {
    // What a match sends: 30 payloads a second each way.
    void play(Duration duration, std::size_t down = 45, std::size_t up = 13) {
        rig.run_for(duration, [&] {
            if (++ticks % 2 != 0) return;
            rig.server.send_payload(id, std::string(down, 'd'), rig.now);
            client.endpoint.send_payload(std::string(up, 'u'), rig.now);
        });
    }

    TransportRig rig;
    TransportRig::Client& client = rig.join({test_identity(1)});
    ConnectionId id = rig.newest;
    Heard& server_heard = rig.heard.at(id);
    int ticks = 0;
};

std::string random_message(Random& random) {
    const int size = random.below(200) == 0 ? random.below(max_message_size + 1) : random.below(300);
    std::string message(size, static_cast<char>(random.next()));
    for (int i = 0; i < size; i += 61) message[i] = static_cast<char>(random.next());
    return message;
}

TEST_F(Connection, AnHourOnAnAwfulLinkDeliversEveryMessageOnceAndInOrder) {
    rig.capturing = false;
    rig.set_quality(awful_link);
    Random random = Random::seeded(1);
    std::vector<std::string> up;
    std::vector<std::string> down;
    rig.run_for(1h, [&] {
        if (random.chance(5)) client.endpoint.send_message(up.emplace_back(random_message(random)));
        if (random.chance(5)) rig.server.send_message(id, down.emplace_back(random_message(random)));
        if (++ticks % 2 != 0) return;
        rig.server.send_payload(id, std::to_string(1'000'000 + ticks), rig.now);
        client.endpoint.send_payload(std::to_string(1'000'000 + ticks), rig.now);
    });
    rig.run_for(60s);

    ASSERT_TRUE(client.is_connected());
    EXPECT_TRUE(server_heard.messages == up);
    EXPECT_TRUE(client.heard.messages == down);
    for (const auto* payloads : {&server_heard.payloads, &client.heard.payloads}) {
        EXPECT_GT(std::ssize(*payloads), ticks / 4);
        EXPECT_EQ(std::ranges::adjacent_find(*payloads, std::greater_equal()), payloads->end());
    }
}

TEST_F(Connection, CarriesTheSmallestAndLargestOfEverything) {
    const std::string longest(max_message_size, 'm');
    const std::string fullest(max_payload_size, 'p');
    rig.server.send_message(id, "");
    rig.server.send_message(id, longest);
    rig.server.send_payload(id, fullest, rig.now);
    rig.run_for(1s);
    EXPECT_TRUE(client.heard.messages == (std::vector<std::string>{"", longest}));
    EXPECT_THAT(client.heard.payloads, ElementsAre(fullest));
    EXPECT_THROW(rig.server.send_message(id, longest + "!"), std::length_error);
    EXPECT_THROW(rig.server.send_payload(id, fullest + "!", rig.now), std::length_error);
}

TEST_F(Connection, APacketCostsAtMost24BytesMoreThanItsPayload) {
    play(1s);
    const ConnectionStats before = client.endpoint.stats();
    play(10s);
    const ConnectionStats& after = client.endpoint.stats();
    EXPECT_NEAR(static_cast<double>(after.in.packets - before.in.packets), 300, 1);
    EXPECT_LE(after.in.bytes - before.in.bytes, 300 * (45 + 22));
    EXPECT_LE(after.out.bytes - before.out.bytes, 300 * (13 + 24));
    EXPECT_NEAR(after.in.bytes_per_second, 30 * (45 + 21), 100);
}

TEST_F(Connection, PingLeavesOutTheWaitForATick) {
    play(3s);
    EXPECT_LT(std::chrono::abs(client.endpoint.stats().round_trip - 2ms), 10us);
    EXPECT_LT(std::chrono::abs(rig.server.stats(id).round_trip - 2ms), 10us);
}

TEST_F(Connection, MeasuresPingAndLossEachWay) {
    rig.set_quality({100ms, 20ms, 20});
    play(30s);
    for (const ConnectionStats& stats : {client.endpoint.stats(), rig.server.stats(id)}) {
        EXPECT_LT(std::chrono::abs(stats.round_trip - 100ms), 8ms);
        EXPECT_NEAR(stats.in.loss, 0.2, 0.07);
        EXPECT_NEAR(stats.out.loss, 0.2, 0.07);
    }
}

TEST_F(Connection, StaysUpWhenQuietAndEndsAfterTenSecondsOfSilence) {
    rig.run_for(60s);
    rig.set_quality(dead_link);
    rig.run_for(9s);
    EXPECT_TRUE(client.is_connected());
    EXPECT_FALSE(server_heard.goodbye);
    rig.run_for(1'100ms);
    EXPECT_EQ(client.heard.goodbye.value().reason, Goodbye::Reason::timed_out);
    EXPECT_EQ(server_heard.goodbye.value().reason, Goodbye::Reason::timed_out);
    EXPECT_TRUE(rig.server.is_idle());
}

TEST_F(Connection, PacketsThatWaitedOutASleepDoNotPutOffTheTimeout) {
    client.frozen = true;
    rig.server.send_payload(id, "stale", rig.now);
    rig.run_for(100ms);
    const std::string stale = rig.sent_down.back().bytes;
    rig.run_for(30s);
    client.endpoint.receive(stale, rig.now, 30s);
    client.endpoint.flush(rig.now);
    EXPECT_THAT(client.heard.payloads, ElementsAre("stale"));
    EXPECT_EQ(client.heard.goodbye.value().reason, Goodbye::Reason::timed_out);
}

TEST_F(Connection, ALostGoodbyeIsRepeated) {
    rig.set_quality(dead_link);
    rig.server.close(id, {Goodbye::Reason::kicked, "Out."}, rig.now);
    rig.set_quality(lan_link);
    rig.run_for(1s);
    EXPECT_EQ(client.heard.goodbye.value().text, "Out.");
    EXPECT_FALSE(server_heard.goodbye) << "the owner closed it, so it is not told";
}

TEST_F(Connection, AClientsGoodbyeSaysOnlyThatItLeft) {
    client.endpoint.close({Goodbye::Reason::replaced, "a line for the log"}, rig.now);
    rig.run_for(50ms);
    EXPECT_EQ(server_heard.goodbye.value().reason, Goodbye::Reason::left);
    EXPECT_EQ(server_heard.goodbye.value().text, goodbye_for(Goodbye::Reason::left).text);
}

TEST_F(Connection, ClosingInAHandlerStopsDelivery) {
    rig.on_message = [&](ConnectionId from, std::string_view) { rig.server.close(from, {}, rig.now); };
    client.endpoint.send_message("one");
    client.endpoint.send_message("two");
    client.endpoint.send_payload("three", rig.now);
    rig.run_for(1s);
    EXPECT_THAT(server_heard.messages, ElementsAre("one"));
    EXPECT_TRUE(server_heard.payloads.empty());
}

TEST_F(Connection, AQueueThatPilesUpEndsIt) {
    client.frozen = true;
    for (int i = 0; i < 20; ++i) rig.server.send_message(id, std::string(max_message_size, 'm'));
    rig.run_for(50ms);
    EXPECT_EQ(server_heard.goodbye.value().reason, Goodbye::Reason::too_slow);
}

TEST_F(Connection, FollowsAClientToItsNewAddress) {
    client.address = {Ip::parse("2001:db8::7").value(), 9};
    play(200ms);
    EXPECT_EQ(rig.server.peer(id).address, client.address);
    client.heard.payloads.clear();
    play(1s);
    EXPECT_GE(client.heard.payloads.size(), 29U);
}

TEST_F(Connection, ANewAddressIsJudgedAsALoginFromThereWouldBe) {
    rig.next_refusal = {Goodbye::Reason::banned, "Not from there."};
    ++client.address.port;
    play(200ms);
    EXPECT_TRUE(client.is_connected()) << "a new port is no new address";
    client.address.ip = Ip::v4(198, 51, 100, 1);
    play(200ms);
    EXPECT_EQ(client.heard.goodbye.value().text, "Not from there.");
    EXPECT_EQ(server_heard.goodbye.value().reason, Goodbye::Reason::banned);
}

TEST_F(Connection, ADrainingServerStillFollowsItsClients) {
    rig.next_refusal = goodbye_for(Goodbye::Reason::draining);
    client.address.ip = Ip::v4(198, 51, 100, 1);
    play(200ms);
    EXPECT_TRUE(client.is_connected());
    EXPECT_EQ(rig.server.peer(id).address, client.address);
}

TEST_F(Connection, ItCountsTowardsTheLimitOfTheAddressThatItHasMovedTo) {
    rig.server.set_limits(10, 1);
    const Ip first = client.address.ip;
    const Ip second = Ip::v4(198, 51, 100, 1);
    client.address.ip = second;
    play(200ms);
    EXPECT_EQ(rig.join({test_identity(2)}, second).heard.goodbye.value().reason,
              Goodbye::Reason::too_many_from_address);
    EXPECT_TRUE(rig.join({test_identity(2)}, first).is_connected());
    client.address.ip = first;
    play(200ms);
    EXPECT_EQ(client.heard.goodbye.value().reason, Goodbye::Reason::too_many_from_address);
    EXPECT_TRUE(rig.join({test_identity(3)}, second).is_connected());
}

TEST_F(Connection, CarriesEverythingOverAPathOf576Bytes) {
    rig.set_quality({.round_trip = 30ms, .mtu = 576});
    const std::string longest(max_message_size, 'm');
    rig.server.send_message(id, longest);
    client.endpoint.send_message(longest);
    play(3s, max_payload_size, max_payload_size);
    EXPECT_TRUE(client.heard.messages == std::vector{longest} && server_heard.messages == std::vector{longest});
    EXPECT_GE(client.heard.payloads.size(), 89U);
    rig.server.close(id, {Goodbye::Reason::banned, std::string(max_goodbye_size, 'b')}, rig.now);
    rig.run_for(100ms);
    EXPECT_EQ(client.heard.goodbye.value().reason, Goodbye::Reason::banned);
}

TEST_F(Connection, APathThatPassesOnlySmallPacketsEndsItAndSaysSo) {
    rig.set_quality({.round_trip = 30ms, .mtu = 300});
    rig.server.send_message(id, std::string(2'000, 'm'));
    play(19s);
    EXPECT_TRUE(client.is_connected());
    play(2s);
    EXPECT_EQ(server_heard.goodbye.value().reason, Goodbye::Reason::undeliverable);
    EXPECT_THAT(client.heard.goodbye.value().text, testing::HasSubstr("drops the game's larger packets"));
}

TEST_F(Connection, PingForgetsAStall) {
    play(3s);
    rig.stall(2s);
    play(3s);
    EXPECT_LT(client.endpoint.stats().round_trip, 10ms);
    EXPECT_LT(rig.server.stats(id).round_trip, 10ms);
}

TEST_F(Connection, AnAddressThatDoesNotAnswerGetsNoMoreThanItSent) {
    const Address home = client.address;
    const Address elsewhere{Ip::v4(198, 51, 100, 1), 9};
    std::size_t claimed = 0;
    rig.run_for(1s, [&] {
        client.address = elsewhere;
        client.endpoint.send_payload("x", rig.now);
        client.address = home;
        claimed += rig.sent_up.back().bytes.size();
        rig.server.send_payload(id, std::string(max_payload_size, 'd'), rig.now);
    });
    std::size_t got = 0;
    for (const auto& datagram : rig.sent_down) got += datagram.path.remote == elsewhere ? datagram.bytes.size() : 0;
    EXPECT_GT(got, 0U);
    EXPECT_LE(got, claimed);
    EXPECT_EQ(rig.server.peer(id).address, home);
}

}  // namespace
}  // namespace gobblenet
