// Names and addresses: those of others, and this machine's own.
#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"

namespace gobblenet {

struct Resolved {
    std::vector<Address> addresses;
    std::string error;  // A sentence for the person, if there is no address.
};

using Lookup = std::shared_future<Resolved>;

// Returns at once. Dropping a lookup never waits for it, however slow the name server is.
Lookup look_up(const HostAndPort& server);
bool is_done(const Lookup& lookup);

struct LocalAddress {
    Ip ip;
    std::optional<Ip> broadcast;
};

// Of the interfaces that are up, less loopback; IPv4 first.
std::vector<LocalAddress> local_addresses();

// A process that opens a socket for each of thousands of clients calls this first.
void raise_socket_limit();

}  // namespace gobblenet
