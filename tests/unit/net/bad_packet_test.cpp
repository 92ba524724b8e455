#include <tuple>

#include <gmock/gmock.h>

#include "proto/transport.pb.h"
#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

// Every one-bit forgery, every truncation, and some growth.
std::vector<std::string> spoilt_copies(const std::string& datagram) {
    std::vector<std::string> copies{datagram + '\0', datagram + std::string(max_datagram_size, 'x'),
                                    datagram + std::string(65'000, 'x')};
    for (std::size_t i = 0; i < datagram.size(); ++i) {
        copies.push_back(datagram.substr(0, i));
        for (int bit = 0; bit < 8; ++bit) {
            std::string& copy = copies.emplace_back(datagram);
            copy[i] = static_cast<char>(copy[i] ^ 1 << bit);
        }
    }
    return copies;
}

struct BadPackets : testing::Test {
    // Whatever either end could show of a change.
    auto observed() {
        const Heard& up = rig.heard.at(id);
        return std::tuple(up.messages, up.payloads, up.goodbye.has_value(), client.heard.messages,
                          client.heard.payloads, client.is_connected(), rig.server.peer(id).address.to_string(),
                          rig.server.stats(id).in.packets, client.endpoint.stats().in.packets, rig.sent_up.size(),
                          rig.sent_down.size());
    }

    // Leaves them at the back of the capture, undelivered.
    void seal_one_each_way() {
        rig.set_quality(dead_link);
        client.endpoint.send_message("a chat line");
        client.endpoint.send_payload("joystick", rig.now);
        rig.server.send_message(id, "a chat reply");
        rig.server.send_payload(id, "snapshot", rig.now);
    }

    TransportRig rig{{.password = "swordfish"}};
    TransportRig::Client& client = rig.join({.identity = test_identity(1), .password = "swordfish"});
    ConnectionId id = rig.newest;
    Address stranger{Ip::v4(198, 51, 100, 1), 9};
};

TEST_F(BadPackets, ForgedTruncatedAndOversizedOnesChangeNothing) {
    seal_one_each_way();
    const std::string up = rig.sent_up.back().bytes;
    const std::string down = rig.sent_down.back().bytes;
    const auto before = observed();
    for (const std::string& copy : spoilt_copies(up)) rig.inject(copy, stranger);
    for (const std::string& copy : spoilt_copies(down)) client.endpoint.receive(copy, rig.now);
    rig.inject(down, client.address);
    client.endpoint.receive(up, rig.now);
    EXPECT_EQ(observed(), before);

    rig.inject(up, client.address);
    client.endpoint.receive(down, rig.now);
    EXPECT_THAT(rig.heard.at(id).payloads, testing::ElementsAre("joystick"));
    EXPECT_THAT(client.heard.payloads, testing::ElementsAre("snapshot"));
}

TEST_F(BadPackets, ReplayedOnesChangeNothing) {
    rig.run_for(3s, [&] {
        client.endpoint.send_message("up");
        client.endpoint.send_payload("up", rig.now);
        rig.server.send_payload(id, "down", rig.now);
    });
    rig.run_for(100ms);
    client.frozen = true;
    const auto before = observed();
    for (const auto& datagram : std::vector(rig.sent_up)) {
        if (is_sealed(datagram.bytes)) rig.inject(datagram.bytes, stranger);
    }
    for (const auto& datagram : std::vector(rig.sent_down)) client.endpoint.receive(datagram.bytes, rig.now);
    EXPECT_EQ(observed(), before);
}

TEST_F(BadPackets, AWholeReplayedConnectionGetsNobodyIn) {
    client.endpoint.close({}, rig.now);
    rig.run_for(100ms);
    for (const auto& datagram : std::vector(rig.sent_up)) rig.inject(datagram.bytes, client.address);
    EXPECT_EQ(rig.server.counters().connections, 1);
}

TEST_F(BadPackets, ALateOneGivesItsMessageButNeitherItsPayloadNorItsAddress) {
    seal_one_each_way();
    const std::string late = rig.sent_up.back().bytes;
    client.endpoint.send_payload("newer", rig.now);
    rig.inject(rig.sent_up.back().bytes, client.address);
    const std::size_t replies = rig.sent_down.size();
    rig.inject(late, stranger);
    EXPECT_THAT(rig.heard.at(id).messages, testing::ElementsAre("a chat line"));
    EXPECT_THAT(rig.heard.at(id).payloads, testing::ElementsAre("newer"));
    EXPECT_EQ(rig.sent_down.size(), replies);
}

TEST_F(BadPackets, NothingIsReadableInACapture) {
    seal_one_each_way();
    const auto key = test_identity(1).public_key().bytes;
    std::string capture;
    for (const auto& datagram : rig.sent_up) capture += datagram.bytes;
    for (const auto& datagram : rig.sent_down) capture += datagram.bytes;
    for (const char* secret : {"swordfish", "a chat", "joystick", "snapshot"}) {
        EXPECT_THAT(capture, testing::Not(testing::HasSubstr(secret)));
    }
    EXPECT_THAT(capture, testing::Not(testing::HasSubstr(std::string(key.begin(), key.end()))));
}

TEST(BadHandshake, ASpoiltServerHelloProvesNoKey) {
    TransportRig rig;
    auto& client = rig.add({test_identity(1)});
    while (rig.sent_down.size() < 2) rig.run_for(1ms);
    const std::string hello = rig.sent_down.back().bytes;
    pb::OpenMessage genuine;
    ASSERT_TRUE(genuine.ParseFromString(hello.substr(4)));
    for (const std::string& copy : spoilt_copies(hello)) {
        // The signature covers the versions that the client has, not their repetition in this message.
        pb::OpenMessage parsed;
        const bool intact = copy.size() > 4 && parsed.ParseFromString(copy.substr(4)) &&
                            parsed.server_hello().SerializeAsString() == genuine.server_hello().SerializeAsString();
        if (!intact) client.endpoint.receive(copy, rig.now);
    }
    EXPECT_FALSE(client.endpoint.server_key());
    rig.run_for(100ms);
    EXPECT_TRUE(client.is_connected());
}

TEST(BadClient, AnEndlessMessageEndsTheConnection) {
    TransportRig rig;
    const Address address{Ip::v4(203, 0, 113, 1), 1};
    auto client = rig.exchange_keys(test_identity(1), address);
    rig.inject(client.seal(client.login), address);
    pb::SealedPacket packet;
    auto& fragment = *packet.add_fragments();
    fragment.set_data(std::string(1'024, 'x'));
    fragment.set_more(true);
    for (int number = 1; number <= 65; ++number) {
        fragment.set_number(number);
        rig.inject(client.seal(packet.SerializeAsString()), address);
    }
    rig.run_for(1ms);
    EXPECT_EQ(rig.heard.at(rig.newest).goodbye.value().reason, Goodbye::Reason::protocol_error);
    EXPECT_TRUE(rig.heard.at(rig.newest).messages.empty());
}

}  // namespace
}  // namespace gobblenet
