#include "server/daemon/agones.hpp"

#include <array>
#include <string>
#include <utility>

#include "server/admin/protocol/json_text.hpp"
#include "server/daemon/accept_loop.hpp"
#include "server/daemon/http.hpp"

namespace gobblenet::daemon {
namespace {

enum class Milestone : std::uint8_t { ready, allocate, shutdown };
constexpr std::array milestone_paths{"/ready", "/allocate", "/shutdown"};

bool says_allocated(const std::string& game_server) {
    const auto json = admin::Json::parse(game_server, nullptr, false);
    const admin::Json::json_pointer state("/status/state");
    return json.contains(state) && json[state] == "Allocated";
}

class AgonesReporter {
public:
    AgonesReporter(std::uint16_t port, Duration wait, host::ServerHost& host, host::LogSink log)
        : port_(port), wait_(wait), host_(host), log_(std::move(log)) {}

    asio::awaitable<void> report() {
        const auto report = host_.ask_report();
        if (!report || report->overdue) co_return;
        std::string failure;
        if (const auto next = next_milestone(*report)) failure = co_await reach(*next);
        const SidecarAnswer health = co_await call_sidecar(port_, HttpMethod::post, "/health");
        note_failure(failure.empty() ? health.failure : failure);
        if (reached_ != Milestone::ready || give_up_at_ != Time::max()) co_return;
        const SidecarAnswer game_server = co_await call_sidecar(port_, HttpMethod::get, "/gameserver");
        if (says_allocated(game_server.body)) give_up_at_ = std::chrono::steady_clock::now() + wait_;
    }

private:
    std::optional<Milestone> next_milestone(const host::HostReport& report) const {
        if (!reached_) return report.storage.rules_known ? std::optional(Milestone::ready) : std::nullopt;
        if (reached_ == Milestone::shutdown) return std::nullopt;
        // A room outlives its last connection while it holds a seat for someone.
        const bool deserted = report.counts.rooms == 0 && (report.counts.clients == 0 || report.draining);
        if (report.drain_overdue || (deserted && (reached_ == Milestone::allocate || report.draining))) {
            return Milestone::shutdown;
        }
        if (reached_ != Milestone::ready) return std::nullopt;
        if (report.counters.connections > 0) return Milestone::allocate;
        return std::chrono::steady_clock::now() >= give_up_at_ ? std::optional(Milestone::shutdown) : std::nullopt;
    }

    asio::awaitable<std::string> reach(Milestone milestone) {
        if (milestone == Milestone::shutdown) {
            host_.post([&host = host_] {
                if (!host.report().draining) host.drain(std::nullopt);
            });
        }
        const std::string path = milestone_paths.at(static_cast<std::size_t>(milestone));
        const SidecarAnswer answer = co_await call_sidecar(port_, HttpMethod::post, path);
        if (answer.failure.empty()) {
            reached_ = milestone;
            log_(rooms::LogLevel::info, "Told Agones " + path + ".");
        }
        co_return answer.failure;
    }

    void note_failure(const std::string& failure) {
        if (std::exchange(last_failure_, failure) == failure || failure.empty()) return;
        log_(rooms::LogLevel::warning, "The Agones sidecar on port " + std::to_string(port_) +
                                           " does not answer as it should (" + failure +
                                           "). Trying again each second.");
    }

    std::uint16_t port_;
    Duration wait_;
    host::ServerHost& host_;
    host::LogSink log_;
    std::optional<Milestone> reached_;
    Time give_up_at_ = Time::max();
    std::string last_failure_;
};

asio::awaitable<void> keep_reporting(AgonesReporter reporter) {
    for (;; co_await pause_for(std::chrono::seconds(1))) co_await reporter.report();
}

}  // namespace

void report_to_agones(asio::io_context& io, std::uint16_t port, Duration wait, host::ServerHost& host,
                      host::LogSink log) {
    asio::co_spawn(io, keep_reporting({port, wait, host, std::move(log)}), asio::detached);
}

}  // namespace gobblenet::daemon
