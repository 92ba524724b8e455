// No password leaves the player's machine. A server gets a proof instead, which is worthless at any other server, and
// from which each guess at the password takes an Argon2id hash. Checking one costs the server a comparison.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/identity.hpp"

namespace gobblenet::inline net {

struct PasswordProof {
    std::array<std::uint8_t, 32> bytes{};

    static std::optional<PasswordProof> from_bytes(std::string_view given);
    std::string to_bytes() const;

    // Its time tells nothing of where the two differ.
    bool operator==(const PasswordProof& other) const;
};

// Send it only to a server that has proven this key. It takes tens of milliseconds and 19 MiB, but a thread remembers
// its last few, so that a reconnection or a swarm of bots pays once.
PasswordProof prove_password(std::string_view password, const PublicKey& server);

// How often prove_password has had to hash on this thread.
std::int64_t password_hash_count();

}  // namespace gobblenet::inline net
