// Encrypted datagrams:
//
//   1 bit set | low 15 bits of the counter | connection id, 16 bits (to the server only) | ciphertext | 16-byte tag
//
// The header is the associated data, and the whole counter is the nonce. Each datagram opens at most once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/net/datagram.hpp"

namespace gobblenet::inline net {

struct SessionKeys {
    std::array<std::uint8_t, 32> receive{};
    std::array<std::uint8_t, 32> send{};
};

inline constexpr std::size_t max_sealing_overhead = 20;

using DatagramBuffer = std::array<std::uint8_t, max_datagram_size>;

bool is_sealed(std::string_view datagram);

// Of a datagram that is on its way to the server. Nothing vouches for it yet.
std::optional<std::uint16_t> connection_id_of(std::string_view datagram);

class Cipher {
public:
    struct Opened {
        std::string_view plaintext;
        std::uint64_t counter = 0;
        bool newest = false;
    };

    static Cipher for_client(const SessionKeys& keys, std::uint16_t connection_id) { return {keys, connection_id}; }
    static Cipher for_server(const SessionKeys& keys) { return {keys, std::nullopt}; }

    // Both results lie in `buffer`. A datagram that does not open changes nothing.
    std::string_view seal(std::string_view plaintext, DatagramBuffer& buffer);
    std::optional<Opened> open(std::string_view datagram, DatagramBuffer& buffer);

    // Counters start at 1.
    std::uint64_t last_sent() const { return last_sent_; }

private:
    Cipher(const SessionKeys& keys, std::optional<std::uint16_t> own_id) : keys_(keys), own_id_(own_id) {}

    SessionKeys keys_;
    std::optional<std::uint16_t> own_id_;  // A client's.
    std::uint64_t last_sent_ = 0;
    std::uint64_t newest_ = 0;
    std::uint64_t seen_ = 1;  // Bit i: counter newest_ - i has been opened.
};

}  // namespace gobblenet::inline net
