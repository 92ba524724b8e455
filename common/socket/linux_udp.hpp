// Every Linux-only call: batches of datagrams, each with its time of arrival and the address that it was sent to.
#pragma once

#ifdef __linux__

#include <cstddef>
#include <span>

#include "common/socket/datagram_slot.hpp"

namespace gobblenet {

class LinuxUdp {
public:
    struct Received {
        std::size_t count = 0;
        bool refused = false;
    };

    // Borrows a non-blocking socket. Only a `listening` one needs to know its own address.
    LinuxUdp(int socket, bool is_v6, bool listening);

    Received receive(std::span<DatagramSlot> slots) const;

    // Returns how many the system did not take.
    std::size_t send(std::span<const DatagramSlot> slots) const;

private:
    int socket_;
    bool is_v6_;
};

}  // namespace gobblenet

#endif
