#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <string>

#include "server/admin/protocol/json_text.hpp"

namespace gobblenet::ctl {

// Sends a request of server/admin/protocol/socket_names.hpp to the server that runs on this data folder, and prints the
// result. `port` picks one of several; 0 means any. A change of bans or mazes is passed on to the rest.
// Throws std::exception with a sentence for the person.
void admin_command(const std::filesystem::path& data_dir, int port, const admin::Json& request, bool json,
                   std::ostream& out);

// Has the server try its database now. Empty if it cannot be asked, and an empty text if all is well.
std::optional<std::string> storage_problem_of(const std::filesystem::path& data_dir, int port);

}  // namespace gobblenet::ctl
