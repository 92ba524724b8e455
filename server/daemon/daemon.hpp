#pragma once

#include <functional>

#include "server/config/config.hpp"

namespace gobblenet::daemon {

// Runs a dedicated server until a signal, `stop` or the end of a drain. Throws if it cannot start.
//
// The calling thread ticks. A second takes signals, HTTP and Agones; the admin socket and the console, which may wait
// for the disk, have one each. They ask the first for what they need, so nothing that they do can make a tick wait.
void run_daemon(const std::function<config::ServerConfig()>& read_config);

}  // namespace gobblenet::daemon
