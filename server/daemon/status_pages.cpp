#include "server/daemon/status_pages.hpp"

#include "server/admin/commands/reports.hpp"

namespace gobblenet::daemon {

HttpPage StatusPages::page_at(std::string_view path) {
    if (path != "/healthz" && path != "/metrics" && path != "/status") {
        return {404, "This server has /healthz, /metrics and /status.\n"};
    }
    refresh();
    if (!report_) return {503, "The game loop does not answer.\n"};
    if (path == "/metrics") return {200, admin::metrics_text(*report_), "text/plain; version=0.0.4; charset=utf-8"};
    if (path == "/status") return {200, admin::json_text(admin::status_json(*report_)) + '\n', "application/json"};
    if (report_->overdue) return {503, "Rooms are overdue.\n"};
    if (!report_->storage.rules_known) return {503, "The bans cannot be read, so nobody can join. See the log.\n"};
    if (!report_->storage.problem.empty()) return {503, "Scores and bans cannot be saved. See the log.\n"};
    return {200, "ok\n"};
}

// However many requests come, the tick thread is asked only a few times a second, and a locked database is not waited
// for.
void StatusPages::refresh() {
    const Time now = std::chrono::steady_clock::now();
    if (now < stale_at_) return;
    if (now >= storage_stale_at_) {
        host_.storage().check_and_wait(std::chrono::milliseconds(25));
        storage_stale_at_ = now + std::chrono::seconds(1);
    }
    report_ = host_.ask_report();
    stale_at_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

}  // namespace gobblenet::daemon
