#pragma once

#include <cstdint>

#include <boost/asio/io_context.hpp>

#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// Keeps the Agones sidecar informed for as long as the io_context runs: ready, then allocated on the first client, then
// shutdown once the last has left or the server has drained; and all along, health while it is healthy.
void report_to_agones(boost::asio::io_context& io, std::uint16_t port, host::ServerHost& host, host::LogSink log);

}  // namespace gobblenet::daemon
