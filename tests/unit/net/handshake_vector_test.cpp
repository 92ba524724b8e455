// The published vector was made with PyNaCl, from docs/client-writers/protocol.md.
#include <fstream>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "common/net/crypto/sodium.hpp"
#include "common/net/handshake/handshake.hpp"

namespace gobblenet {
namespace {

std::map<std::string, std::string> read_published_vector() {
    std::map<std::string, std::string> values;
    std::ifstream file(GOBBLENET_TESTS_DIR "/../proto/example/handshake_vector.txt");
    for (std::string line; std::getline(file, line);) {
        std::string name;
        std::string hex;
        if (!(std::istringstream(line) >> name >> hex) || name == "#") continue;
        for (std::size_t at = 0; at < hex.size(); at += 2) {
            values[name] += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
        }
    }
    return values;
}

TEST(Handshake, GivesThePublishedTestVector) {
    const auto given = read_published_vector();
    const auto key = [&](const char* name) { return as_array<32>(given.at(name)).value(); };
    const KeyExchange client_exchange(key("client_secret"));
    const KeyExchange server_exchange(key("server_secret"));
    const Identity client(key("client_seed"));
    const Identity server(key("server_seed"));
    EXPECT_EQ(client_exchange.public_key(), key("client_key"));
    EXPECT_EQ(server_exchange.public_key(), key("server_key"));
    EXPECT_EQ(client.public_key().bytes, key("client_identity"));
    EXPECT_EQ(server.public_key().bytes, key("server_identity"));

    const Transcript transcript{3, 7, client_exchange.public_key(), server_exchange.public_key(), server.public_key()};
    EXPECT_EQ(transcript.signed_by_server(), given.at("server_transcript"));
    EXPECT_EQ(server.sign(transcript.signed_by_server()), given.at("server_signature"));
    EXPECT_EQ(client.sign(transcript.signed_by_client()), given.at("client_signature"));
    const SessionKeys keys = client_exchange.client_keys(transcript.server_key).value();
    EXPECT_EQ(keys.receive, key("key_to_client"));
    EXPECT_EQ(keys.send, key("key_to_server"));

    pb::Login login;
    login.set_identity(given.at("client_identity"));
    login.set_signature(given.at("client_signature"));
    pb::SealedPacket packet;
    packet.add_fragments()->set_data(login.SerializeAsString());
    EXPECT_EQ(packet.SerializeAsString(), given.at("login_packet"));

    DatagramBuffer buffer{};
    Cipher client_cipher = Cipher::for_client(keys, transcript.connection_id);
    Cipher server_cipher = Cipher::for_server(server_exchange.server_keys(transcript.client_key).value());
    EXPECT_EQ(client_cipher.seal(given.at("login_packet"), buffer), given.at("login_datagram"));
    EXPECT_EQ(server_cipher.seal(given.at("answer_packet"), buffer), given.at("answer_datagram"));
}

}  // namespace
}  // namespace gobblenet
