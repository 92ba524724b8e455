// This machine's own addresses and limits.
#pragma once

#include <optional>
#include <vector>

#include "common/net/address.hpp"

namespace gobblenet::inline socket {

struct LocalAddress {
    Ip ip;
    std::optional<Ip> broadcast;
};

// Of the interfaces that are up, less loopback; IPv4 first.
std::vector<LocalAddress> local_addresses();

// A process that opens a socket for each of thousands of clients calls this first.
void raise_socket_limit();

}  // namespace gobblenet::inline socket
