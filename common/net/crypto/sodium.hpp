// The seam between libsodium's bytes and protobuf's.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sodium.h>

namespace gobblenet::inline net {

// Whatever makes a key or a random number calls this first.
inline void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start: the system gives no random numbers");
}

inline const std::uint8_t* as_bytes(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

template <std::size_t Size>
std::string_view as_text(const std::array<std::uint8_t, Size>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), Size};
}

template <std::size_t Size>
std::optional<std::array<std::uint8_t, Size>> as_array(std::string_view text) {
    if (text.size() != Size) return std::nullopt;
    std::array<std::uint8_t, Size> bytes{};
    std::ranges::copy(text, bytes.begin());
    return bytes;
}

template <std::size_t Size>
std::array<std::uint8_t, Size> big_endian(std::uint64_t value) {
    std::array<std::uint8_t, Size> bytes{};
    for (std::size_t i = Size; i > 0; --i, value >>= 8) bytes[i - 1] = static_cast<std::uint8_t>(value);
    return bytes;
}

}  // namespace gobblenet::inline net
