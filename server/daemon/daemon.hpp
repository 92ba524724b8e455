#pragma once

#include "server/config/config.hpp"

namespace gobblenet::daemon {

// Runs a dedicated server until SIGTERM, SIGINT or the end of a drain. Throws if it cannot start.
//
// The calling thread ticks. A second one takes signals, the admin socket, HTTP and Agones, and asks the first for what
// it needs; so nothing that they do can make a tick wait.
void run_daemon(const config::ServerConfig& config);

}  // namespace gobblenet::daemon
