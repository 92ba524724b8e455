// This machine's own addresses and limits.
#pragma once

#include <optional>
#include <vector>

#include "common/net/address.hpp"

namespace gobblenet::inline socket {

struct LocalAddress {
    Ip ip;
    std::optional<Ip> broadcast;
    Subnet network;  // What is reached from there without a router.
};

// Of the interfaces that are up, less loopback; IPv4 first.
std::vector<LocalAddress> local_addresses();

// Whether the address is private, or on a network that this machine is attached to. A thread asks the system at
// most once in two seconds.
bool is_own_network(const Ip& ip);

// A process that opens a socket for each of thousands of clients calls this first. Returns how many it may now have.
int raise_socket_limit();

}  // namespace gobblenet::inline socket
