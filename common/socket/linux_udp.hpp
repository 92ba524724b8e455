// Every Linux-only call: batches of datagrams, each with its time of arrival and the address that it was sent to.
#pragma once

#ifdef __linux__

#include <cstddef>
#include <span>
#include <string_view>

#include "common/socket/datagram_slot.hpp"

namespace gobblenet::inline socket {

class LinuxUdp {
public:
    struct Outcome {
        std::size_t count = 0;
        bool refused = false;
    };

    // Borrows a non-blocking socket. Only a `listening` one needs to know its own address.
    LinuxUdp(int socket, bool is_v6, bool listening);

    int descriptor() const { return socket_; }

    Outcome receive(std::span<DatagramSlot> slots) const;
    Outcome send(std::string_view bytes) const;  // For a connected socket.

    // Returns how many the system did not take.
    std::size_t send(std::span<const DatagramSlot> slots) const;

private:
    int socket_;
    bool is_v6_;
};

}  // namespace gobblenet::inline socket

#endif
