#pragma once

#include <chrono>
#include <stdexcept>
#include <utility>

#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// Waits for `task(host)` to run there, and gives its result. Throws std::runtime_error if that takes too long.
template <class Task>
auto on_tick_thread(host::ServerHost& host, Task task) {
    auto result = host.ask([&host, task = std::move(task)] { return task(host); }, std::chrono::seconds(5));
    if (!result) throw std::runtime_error("The server's game loop does not answer. Try again, or restart it.");
    return *std::move(result);
}

}  // namespace gobblenet::daemon
