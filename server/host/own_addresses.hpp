#pragma once

#include <vector>

#include "common/socket/this_machine.hpp"

namespace gobblenet::host {

inline constexpr Ip loopback_ip = Ip::v4(127, 0, 0, 1);

// Where other computers can reach a server that listens on `bound`. The one that a guest's phone most likely shares a
// network with comes first, since that is the one in the QR code.
std::vector<Address> addresses_for_others(const Address& bound, std::vector<LocalAddress> interfaces);

}  // namespace gobblenet::host
