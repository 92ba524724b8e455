// Whom an operator means by WHO: a name, the start of a key, or an address.
#pragma once

#include <string>
#include <vector>

#include "server/rooms/game_server.hpp"
#include "server/store/records.hpp"

namespace gobblenet::daemon {

using Clients = std::vector<rooms::ClientStatus>;

// Each of these throws std::runtime_error, with a sentence for the operator, if WHO fits nobody or is ambiguous.
Clients clients_meant(const Clients& present, const std::string& who);
store::Ban new_ban_meant(const Clients& present, const std::string& who, bool by_address);
store::Ban old_ban_meant(std::vector<store::Ban> bans, const std::string& who);

Clients at_origin(const Clients& clients, const Ip& origin);

std::string names_of(const rooms::ClientStatus& client);
std::string described(const Clients& clients);
std::string described(const store::Ban& ban);

}  // namespace gobblenet::daemon
