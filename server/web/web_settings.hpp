#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/time.hpp"
#include "server/web/url.hpp"

namespace gobblenet::web {

// What the operator chooses.
struct WebSettings {
    bool enabled = true;
    std::vector<Subnet> trusted_proxies{};
    std::optional<Url> link{};  // Where players open the game, if that is not one of this machine's addresses.
};

// Those for one address do not apply to loopback, nor to a trusted proxy itself.
struct WebLimits {
    std::size_t http_connections = 1'024;
    std::size_t http_connections_per_address = 128;
    std::size_t web_sockets = 1'024;
    std::size_t web_sockets_per_address = 64;

    Duration for_request = std::chrono::seconds(10);
    Duration for_progress = std::chrono::seconds(30);  // Of a download.
    Duration for_session = std::chrono::seconds(15);   // How long a WebSocket may carry none.
};

}  // namespace gobblenet::web
