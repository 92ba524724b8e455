#pragma once

#include <filesystem>
#include <ostream>

#include "server/daemon/json_text.hpp"

namespace gobblenet::ctl {

// Sends a request of server/daemon/admin_protocol.hpp to the server that runs on this data folder, and prints the
// result. `port` picks one of several; 0 means any. A change of bans or mazes is passed on to the rest.
// Throws std::exception with a sentence for the person.
void admin_command(const std::filesystem::path& data_dir, int port, const daemon::Json& request, bool json,
                   std::ostream& out);

}  // namespace gobblenet::ctl
