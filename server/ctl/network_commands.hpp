// The commands that ask over UDP, as a player's game does. They throw std::exception with a sentence for the person.
#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "common/net/address.hpp"

namespace gobblenet::ctl {

// `storage_problem` is what the server has said by another way, which is newer and has the cause.
void health_command(const HostAndPort& server, const std::optional<std::string>& storage_problem, bool json,
                    std::ostream& out);
void discover_command(bool json, std::ostream& out);

}  // namespace gobblenet::ctl
