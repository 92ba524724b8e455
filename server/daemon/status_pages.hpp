#pragma once

#include <optional>
#include <string_view>

#include "server/daemon/http.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// /healthz, /metrics and /status, for one thread other than the tick's.
class StatusPages {
public:
    explicit StatusPages(host::ServerHost& host) : host_(host) {}

    HttpPage page_at(std::string_view path);

private:
    void refresh();

    host::ServerHost& host_;
    std::optional<host::HostReport> report_;
    Time stale_at_;
    Time storage_stale_at_;
};

}  // namespace gobblenet::daemon
