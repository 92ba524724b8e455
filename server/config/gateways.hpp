#pragma once

#include <vector>

#include "common/net/address.hpp"

namespace gobblenet::config {

// The private addresses from which the whole internet can seem to come. Docker's proxy, and a router that rewrites what
// it forwards, give every player the address of this machine's gateway. Empty on systems other than Linux.
std::vector<Ip> forwarding_addresses();

}  // namespace gobblenet::config
