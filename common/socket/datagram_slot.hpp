#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "common/net/datagram.hpp"

namespace gobblenet::inline socket {

inline constexpr std::size_t max_batch_size = 64;

// Room for one datagram, coming or going.
struct DatagramSlot {
    NetPath path;
    Duration waited{};
    std::size_t size = 0;
    std::array<char, max_datagram_size + 1> buffer{};  // One more, so that an oversized datagram shows as such.

    std::string_view bytes() const { return {buffer.data(), size}; }
    Datagram datagram() const { return {path, bytes(), waited}; }

    void fill(const NetPath& to, std::string_view content) {
        path = to;
        size = content.copy(buffer.data(), buffer.size());
    }
};

}  // namespace gobblenet::inline socket
