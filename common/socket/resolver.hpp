// From a server's name to its addresses.
#pragma once

#include <future>
#include <string>
#include <vector>

#include "common/net/address.hpp"

namespace gobblenet::inline socket {

struct Resolved {
    std::vector<Address> addresses;
    std::string error;  // A sentence for the person, if there is no address.
};

using Lookup = std::shared_future<Resolved>;

// Returns at once. Dropping a lookup never waits for it, however slow the name server is.
Lookup look_up(const HostAndPort& server);
bool is_done(const Lookup& lookup);

}  // namespace gobblenet::inline socket
