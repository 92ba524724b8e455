#include "common/net/password.hpp"

#include <gmock/gmock.h>

#include "common/net/handshake/acceptor.hpp"
#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

// Poses as a server, with a key of its own, and reads the login.
class Impostor final : private ClientEvents {
public:
    std::string login_of(const ClientCredentials& credentials) {
        const Acceptor acceptor(test_identity(666), {});
        ClientEndpoint client(credentials, *this, {});
        client.flush({});
        pb::OpenMessage hello;
        read_open(last_, hello);
        client.receive(acceptor.cookie_reply(hello.nonce(), {}, {}), {});
        read_open(last_, hello);
        ExchangeKey key{};
        std::ranges::copy(hello.client_hello().ephemeral_key(), key.begin());
        const auto accepted = acceptor.exchange_keys(hello.nonce(), key, 0).value();
        client.receive(accepted.server_hello, {});
        DatagramBuffer buffer;
        pb::SealedPacket packet;
        EXPECT_TRUE(packet.ParseFromString(
            std::string(Cipher::for_server(accepted.keys).open(last_, buffer).value().plaintext)));
        return packet.fragments(0).data();
    }

private:
    void transmit(std::string_view datagram) override { last_ = datagram; }
    void connected(Time /*now*/) override {}
    void message(std::string_view /*bytes*/, Time /*now*/) override {}
    void payload(std::string_view /*bytes*/, Time /*now*/) override {}
    void disconnected(const Goodbye& /*goodbye*/, Time /*now*/) override {}

    std::string last_;
};

// Logs in by hand, with these fields added.
bool admits(TransportRig& rig, const pb::Login& added) {
    const Address address{Ip::v4(203, 0, 113, 1), 1};
    const std::int64_t before = rig.server.counters().connections;
    auto client = rig.exchange_keys(test_identity(1), address);
    pb::SealedPacket packet;
    EXPECT_TRUE(packet.ParseFromString(client.login));
    packet.mutable_fragments(0)->mutable_data()->append(added.SerializeAsString());
    rig.inject(client.seal(packet.SerializeAsString()), address);
    return rig.server.counters().connections > before;
}

TEST(Password, AnImpostorLearnsNeitherItNorAnythingThatOpensTheRealServer) {
    const std::string bytes = Impostor().login_of({.identity = test_identity(1), .password = "swordfish"});
    EXPECT_THAT(bytes, testing::Not(HasSubstr("swordfish")));
    pb::Login stolen;
    ASSERT_TRUE(stolen.ParseFromString(bytes));
    ASSERT_EQ(stolen.password_proof().size(), 32U);

    TransportRig rig({.password = "swordfish"});
    pb::Login login;
    login.set_password_proof(stolen.password_proof());
    EXPECT_FALSE(admits(rig, login));
    login.set_password_proof(prove_password("swordfish", test_identity(0).public_key()).to_bytes());
    EXPECT_TRUE(admits(rig, login));
}

// The example in docs/client-writers/protocol.md.
TEST(Password, ItsProofIsTheDocumentedOne) {
    PublicKey server;
    server.bytes.fill(1);
    EXPECT_EQ(PublicKey{prove_password("sesame", server).bytes}.to_hex(),
              "aa7ba599309528a0ac4b0eb3eb12c62d22c229ec828e78c51ab747af815a8d01");
}

TEST(Password, OneSentAsItIsOpensNothingButIsIgnoredWhereNoneIsNeeded) {
    pb::Login login;
    login.set_plain_password("swordfish");
    TransportRig locked({.password = "swordfish"});
    EXPECT_FALSE(admits(locked, login));
    TransportRig open;
    EXPECT_TRUE(admits(open, login));
}

TEST(Password, ASwarmHashesOnceAndAGuessCostsTheServerNone) {
    TransportRig rig({.password = "right"});
    const std::int64_t before = password_hash_count();
    for (int i = 1; i <= 20; ++i) rig.add({.identity = test_identity(i), .password = "the same wrong one"});
    rig.run_for(1s);
    pb::Login login;
    for (char guess = 0; guess < 10; ++guess) {
        login.set_password_proof(std::string(32, guess));
        EXPECT_FALSE(admits(rig, login));
    }
    EXPECT_EQ(rig.server.counters().refusals.at(Goodbye::Reason::wrong_password), 30);
    EXPECT_EQ(password_hash_count() - before, 1);
}

TEST(Password, ChangingItKeepsThoseWhoAreIn) {
    TransportRig rig({.password = "old"});
    const auto& early = rig.join({.identity = test_identity(1), .password = "old"});
    rig.server.set_password(prove_password("new", test_identity(0).public_key()));
    EXPECT_FALSE(rig.join({.identity = test_identity(2), .password = "old"}).is_connected());
    EXPECT_TRUE(rig.join({.identity = test_identity(2), .password = "new"}).is_connected());
    EXPECT_TRUE(early.is_connected());
}

}  // namespace
}  // namespace gobblenet
