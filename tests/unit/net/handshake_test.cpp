#include "common/net/handshake/handshake.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using Reason = Goodbye::Reason;
using testing::AllOf;
using testing::HasSubstr;

std::optional<Reason> refusal_of(const TransportRig::Client& client) {
    return client.heard.goodbye ? std::optional(client.heard.goodbye->reason) : std::nullopt;
}

ClientCredentials with_password(int number, std::string password) {
    return {.identity = test_identity(number), .password = std::move(password)};
}

TEST(Handshake, ProvesBothKeys) {
    TransportRig rig;
    const auto& client = rig.join({test_identity(1), 3});
    ASSERT_TRUE(client.is_connected());
    EXPECT_EQ(client.endpoint.server_key(), test_identity(0).public_key());
    EXPECT_EQ(rig.server.peer(rig.newest).key, test_identity(1).public_key());
    EXPECT_EQ(rig.server.peer(rig.newest).slot, 3U);
    EXPECT_EQ(rig.server.peer(rig.newest).address, client.address);
}

TEST(Handshake, GetsThroughAnAwfulLinkAndSoDoesARefusal) {
    TransportRig rig({.password = "right"}, awful_link);
    for (int i = 1; i <= 40; ++i) rig.add(with_password(i, i % 2 == 0 ? "right" : "wrong"));
    rig.run_for(10s);
    EXPECT_EQ(std::ranges::count_if(rig.clients, &TransportRig::Client::is_connected), 20);
    EXPECT_EQ(std::ranges::count(rig.clients, Reason::wrong_password, refusal_of), 20);
}

TEST(Handshake, GetsThroughRoundTripsOfManySeconds) {
    for (const Duration round_trip : {2s, 5s, 8s}) {
        TransportRig rig({}, {round_trip, 100ms, 5});
        const auto& client = rig.join({test_identity(1)});
        rig.server.send_message(rig.newest, std::string(5'000, 'm'));
        rig.run_for(60s);
        EXPECT_TRUE(client.is_connected()) << round_trip / 1s;
        EXPECT_EQ(client.heard.messages.size(), 1U);
    }
}

TEST(Handshake, AClientThatNeverSimulatesTakesTheServersSimulationVersion) {
    TransportRig rig({.simulation_version = 77});
    const Address address{Ip::v4(203, 0, 113, 1), 1};
    auto client = rig.exchange_keys(test_identity(1), address);
    rig.inject(client.seal(client.login), address);
    EXPECT_EQ(rig.server.client_count(), 1);
}

TEST(Handshake, AVersionMismatchNamesBothVersions) {
    TransportRig rig({.simulation_version = 7});
    const auto& client = rig.join({.identity = test_identity(1), .simulation_version = 9});
    EXPECT_EQ(refusal_of(client), Reason::version_mismatch);
    EXPECT_THAT(client.heard.goodbye->text, AllOf(HasSubstr("server has protocol 1 and simulation 7"),
                                                  HasSubstr("game has protocol 1 and simulation 9")));
    EXPECT_TRUE(rig.server.is_idle());
}

TEST(Handshake, TheOwnersRefusalArrivesInItsOwnWords) {
    TransportRig rig;
    rig.next_refusal = {Reason::banned, "Not you."};
    const auto& client = rig.join({test_identity(1)});
    EXPECT_EQ(refusal_of(client), Reason::banned);
    EXPECT_EQ(client.heard.goodbye->text, "Not you.");
    EXPECT_EQ(rig.server.counters().refusals.at(Reason::banned), 1);
    rig.run_for(4s);
    EXPECT_TRUE(rig.server.is_idle());
}

TEST(Handshake, LimitsAreNamedAndARestartNeedsNoFreePlace) {
    TransportRig rig({.max_clients = 3, .max_clients_per_address = 2});
    auto& first = rig.join({test_identity(1)});
    const ConnectionId first_id = rig.newest;
    EXPECT_TRUE(rig.join({test_identity(1), 1}).is_connected());
    EXPECT_THAT(rig.join({test_identity(2)}).heard.goodbye.value().text, HasSubstr("2 clients from one address"));
    EXPECT_TRUE(rig.join({test_identity(2)}, Ip::v4(203, 0, 113, 2)).is_connected());
    EXPECT_THAT(rig.join({test_identity(3)}, Ip::v4(203, 0, 113, 3)).heard.goodbye.value().text,
                HasSubstr("full: it takes 3"));
    EXPECT_TRUE(first.is_connected());

    EXPECT_TRUE(rig.join({test_identity(1)}).is_connected());
    EXPECT_EQ(refusal_of(first), Reason::replaced);
    EXPECT_EQ(rig.heard.at(first_id).goodbye.value().reason, Reason::replaced);
    EXPECT_EQ(rig.server.client_count(), 3);
}

TEST(Handshake, AChangedServerKeyGetsNoPassword) {
    TransportRig rig({.password = "secret"});
    ClientCredentials credentials = with_password(1, "secret");
    credentials.expected_server_key = test_identity(99).public_key();
    const auto& wary = rig.join(credentials);
    rig.run_for(1s);
    EXPECT_EQ(refusal_of(wary), Reason::key_changed);
    for (const auto& datagram : rig.sent_up) {
        EXPECT_TRUE(!is_sealed(datagram.bytes) || datagram.bytes.size() < 32) << "large enough to hold a login";
    }
    EXPECT_TRUE(rig.server.is_idle());

    credentials.expected_server_key = wary.endpoint.server_key();
    EXPECT_TRUE(rig.join(credentials).is_connected());
}

TEST(Handshake, GuessingIsSlowedForThatAddressOnly) {
    TransportRig rig({.password = "right"});
    for (int i = 0; i < 32; ++i) ASSERT_EQ(refusal_of(rig.join(with_password(1, "wrong"))), Reason::wrong_password);
    EXPECT_TRUE(rig.join(with_password(1, "right")).is_connected());
    for (int i = 0; i < 3; ++i) rig.join(with_password(2, "wrong"));
    EXPECT_EQ(refusal_of(rig.join(with_password(2, "right"))), Reason::too_many_guesses);
    EXPECT_TRUE(rig.join(with_password(3, "right"), Ip::v4(203, 0, 113, 2)).is_connected());
    rig.run_for(7s);
    EXPECT_TRUE(rig.join(with_password(2, "right")).is_connected());
}

TEST(Handshake, SixteenFriendsBehindOneRouterJoinInTheSameSecond) {
    TransportRig rig({.password = "right"}, {100ms, 20ms});
    for (int i = 1; i <= 16; ++i) rig.add(with_password(i, "right"));
    rig.run_for(500ms);
    EXPECT_EQ(rig.server.client_count(), 16);
}

TEST(Handshake, OneAddressIsRateLimitedButLoopbackJoinsByTheThousand) {
    TransportRig rig({.max_clients = 2'000, .max_clients_per_address = 2'000});
    rig.capturing = false;
    for (int i = 1; i <= 100; ++i) rig.add({test_identity(i)});
    rig.run_for(1s);
    EXPECT_THAT(rig.server.client_count(), AllOf(testing::Ge(64), testing::Le(73)));

    TransportRig local;
    local.capturing = false;
    for (int i = 1; i <= 1'000; ++i) local.add({test_identity(i)}, Ip::v4(127, 0, 0, 1));
    local.run_for(3s);
    EXPECT_EQ(local.server.client_count(), 1'000);
}

TEST(Handshake, NobodyAnsweringEndsIt) {
    TransportRig rig({}, dead_link);
    EXPECT_EQ(refusal_of(rig.join({test_identity(1)})), Reason::no_answer);
}

TEST(Handshake, ACookieIsGoodOnlyForItsAddressAndNotForLong) {
    TransportRig rig;
    auto& client = rig.join({test_identity(1)});
    const std::string hello_with_cookie = rig.sent_up.at(1).bytes;
    client.endpoint.close({}, rig.now);
    rig.run_for(1s);
    rig.inject(hello_with_cookie, {Ip::v4(203, 0, 113, 2), client.address.port});
    EXPECT_TRUE(rig.server.is_idle());
    rig.run_for(20s);
    rig.inject(hello_with_cookie, client.address);
    EXPECT_TRUE(rig.server.is_idle());
}

TEST(Handshake, ALoginSignedForAnotherConnectionIsRefused) {
    TransportRig rig;
    const Address address{Ip::v4(203, 0, 113, 1), 1};
    const auto first = rig.exchange_keys(test_identity(1), address);
    auto second = rig.exchange_keys(test_identity(1), address);
    rig.inject(second.seal(first.login), address);
    EXPECT_EQ(rig.server.client_count(), 0);
    EXPECT_EQ(rig.server.counters().refusals.at(Reason::protocol_error), 1);
    rig.run_for(11s);
    EXPECT_TRUE(rig.server.is_idle()) << "a handshake that is never finished is forgotten";
}

TEST(Query, IsAnsweredWithoutState) {
    TransportRig rig({.simulation_version = 5, .password = "x", .max_clients = 12});
    const Address asker{Ip::v4(203, 0, 113, 1), 1};
    rig.inject(write_query(1), asker);
    EXPECT_TRUE(rig.sent_down.empty()) << "the owner chose silence";

    std::string longest_name;
    for (std::size_t i = 0; i < max_server_name_length; ++i) longest_name += "\U0001F47B";
    rig.info = {longest_name, "royale", 3, 2, 1};
    rig.inject(write_query(42), asker);
    const QueryAnswer answer = read_answer(rig.sent_down.at(0).bytes).value();
    EXPECT_EQ(answer.nonce, 42U);
    EXPECT_EQ(answer.info.name, longest_name);
    EXPECT_EQ(answer.info.players, 3);
    EXPECT_EQ(answer.info.max_clients, 12);
    EXPECT_EQ(answer.info.simulation, 5U);
    EXPECT_TRUE(answer.info.needs_password);
    EXPECT_TRUE(rig.server.is_idle());
}

TEST(Query, NoReplyToAStrangerIsLargerThanItsRequest) {
    TransportRig rig;
    rig.info = {std::string(100, 'n'), "classic"};
    for (std::size_t size = 0; size < 400; ++size) {
        for (const bool hello : {false, true}) {
            pb::OpenMessage message;
            if (hello) message.mutable_client_hello();
            if (!hello) message.mutable_info_request();
            const std::string request = write_open(message, size);
            rig.sent_down.clear();
            rig.inject(request, {Ip::v4(203, 0, 113, 1), 1});
            ASSERT_LE(rig.sent_down.size(), 1U);
            for (const auto& reply : rig.sent_down) EXPECT_LE(reply.bytes.size(), request.size());
        }
    }
    EXPECT_EQ(rig.sent_down.size(), 1U);
}

}  // namespace
}  // namespace gobblenet
