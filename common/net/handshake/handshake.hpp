// What both ends of the handshake share: unencrypted messages, the key exchange and the transcript that both sign.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/crypto/cipher.hpp"
#include "common/net/identity.hpp"
#include "proto/transport.pb.h"

namespace gobblenet::inline net {

inline constexpr std::size_t min_hello_size = 200;  // More than either reply.

// Adds the protocol version, and pads to at least `min_size`.
std::string write_open(pb::OpenMessage& message, std::size_t min_size = 0);
bool read_open(std::string_view datagram, pb::OpenMessage& message);

using ExchangeKey = std::array<std::uint8_t, 32>;

// A fresh X25519 key pair, for one connection.
class KeyExchange {
public:
    KeyExchange();
    explicit KeyExchange(const ExchangeKey& secret);  // For test vectors.
    ~KeyExchange();
    KeyExchange(const KeyExchange&) = delete;
    KeyExchange& operator=(const KeyExchange&) = delete;

    const ExchangeKey& public_key() const { return public_key_; }

    // Empty if the other end's key is degenerate.
    std::optional<SessionKeys> client_keys(const ExchangeKey& server) const;
    std::optional<SessionKeys> server_keys(const ExchangeKey& client) const;

private:
    ExchangeKey public_key_{};
    ExchangeKey secret_{};
};

struct Transcript {
    std::uint32_t simulation_version = 0;
    std::uint16_t connection_id = 0;
    ExchangeKey client_key{};
    ExchangeKey server_key{};
    PublicKey server_identity;

    // These differ, so that neither end's signature can pass for the other's.
    std::string signed_by_server() const;
    std::string signed_by_client() const;
};

}  // namespace gobblenet::inline net
