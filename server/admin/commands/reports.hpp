// A server's state for monitoring. Neither form holds an address or a key.
#pragma once

#include <string>

#include "server/admin/protocol/json_text.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::admin {

Json status_json(const host::HostReport& report);

// Prometheus's text format.
std::string metrics_text(const host::HostReport& report);

}  // namespace gobblenet::admin
