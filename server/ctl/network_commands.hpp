// The commands that ask over UDP, as a player's game does. They throw std::exception with a sentence for the person.
#pragma once

#include <ostream>

#include "common/net/address.hpp"

namespace gobblenet::ctl {

void health_command(const HostAndPort& server, bool json, std::ostream& out);
void discover_command(bool json, std::ostream& out);

}  // namespace gobblenet::ctl
