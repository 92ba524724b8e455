#pragma once

#include <string>

#include "server/daemon/ban_list.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// Carries out a request of admin_protocol.hpp and gives the reply. It waits for the tick thread and for the disk.
std::string run_admin_command(host::ServerHost& host, BanList& bans, const host::LogSink& log,
                              const std::string& request);

}  // namespace gobblenet::daemon
