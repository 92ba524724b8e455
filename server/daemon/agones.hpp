#pragma once

#include <cstdint>

#include <boost/asio/io_context.hpp>

#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// Keeps the Agones sidecar informed for as long as the io_context runs: ready, then allocated on the first client, then
// shutdown once the last has left, the server has drained, or nobody has come within `wait` of its allocation; and all
// along, health while the game loop runs.
void report_to_agones(boost::asio::io_context& io, std::uint16_t port, Duration wait, host::ServerHost& host,
                      host::LogSink log);

}  // namespace gobblenet::daemon
