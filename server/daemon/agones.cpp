#include "server/daemon/agones.hpp"

#include <array>
#include <string>
#include <utility>

#include "server/daemon/accept_loop.hpp"
#include "server/daemon/http.hpp"

namespace gobblenet::daemon {
namespace {

enum class Milestone : std::uint8_t { ready, allocate, shutdown };
constexpr std::array milestone_paths{"/ready", "/allocate", "/shutdown"};

std::optional<Milestone> milestone_after(std::optional<Milestone> reached, const host::HostReport& report) {
    if (!reached) return Milestone::ready;
    if (reached == Milestone::shutdown) return std::nullopt;
    // A room outlives its last connection while it holds a seat for someone.
    const bool deserted = report.counts.rooms == 0 && (report.counts.clients == 0 || report.draining);
    if (deserted && (reached == Milestone::allocate || report.draining)) return Milestone::shutdown;
    if (reached == Milestone::ready && report.counters.connections > 0) return Milestone::allocate;
    return std::nullopt;
}

asio::awaitable<void> keep_reporting(std::uint16_t port, host::ServerHost* host, host::LogSink log) {
    std::optional<Milestone> reached;
    std::string last_failure;
    for (;; co_await pause_for(std::chrono::seconds(1))) {
        const auto report = host->ask_report();
        if (!report || report->overdue) continue;
        std::string failure;
        if (const auto next = milestone_after(reached, *report)) {
            if (next == Milestone::shutdown) host->post([host] { host->set_draining(true); });
            const std::string path = milestone_paths.at(static_cast<std::size_t>(*next));
            failure = co_await post_to_sidecar(port, path);
            if (failure.empty()) {
                reached = next;
                log(rooms::LogLevel::info, "Told Agones " + path + ".");
            }
        }
        const std::string health_failure = co_await post_to_sidecar(port, "/health");
        if (failure.empty()) failure = health_failure;
        if (std::exchange(last_failure, failure) != failure && !failure.empty()) {
            log(rooms::LogLevel::warning, "The Agones sidecar on port " + std::to_string(port) +
                                              " does not answer as it should (" + failure +
                                              "). Trying again each second.");
        }
    }
}

}  // namespace

void report_to_agones(asio::io_context& io, std::uint16_t port, host::ServerHost& host, host::LogSink log) {
    asio::co_spawn(io, keep_reporting(port, &host, std::move(log)), asio::detached);
}

}  // namespace gobblenet::daemon
