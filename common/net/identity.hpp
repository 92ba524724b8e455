// Who a player or a server is: an Ed25519 key.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::inline net {

struct PublicKey {
    std::array<std::uint8_t, 32> bytes{};

    static std::optional<PublicKey> from_hex(std::string_view text);
    std::string to_hex() const;

    // The first 16 hex digits, for people to compare.
    std::string fingerprint() const;

    bool verify(std::string_view message, std::string_view signature) const;

    auto operator<=>(const PublicKey&) const = default;
};

class Identity {
public:
    using Seed = std::array<std::uint8_t, 32>;

    explicit Identity(const Seed& seed);
    static Identity generate();

    // The contents of a key file: one versioned line. It is secret.
    std::string to_text() const;
    static std::optional<Identity> from_text(std::string_view text);

    const PublicKey& public_key() const { return public_key_; }
    std::string sign(std::string_view message) const;

private:
    PublicKey public_key_;
    std::array<std::uint8_t, 64> secret_{};
};

// Unpredictable bits from the system.
std::uint64_t secure_random();

}  // namespace gobblenet::inline net
