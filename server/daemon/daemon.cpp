#include "server/daemon/daemon.hpp"

#include <csignal>
#include <optional>
#include <thread>

#include <boost/asio/signal_set.hpp>

#include "server/daemon/admin_commands.hpp"
#include "server/daemon/admin_socket.hpp"
#include "server/daemon/agones.hpp"
#include "server/daemon/http.hpp"
#include "server/daemon/log.hpp"
#include "server/daemon/reports.hpp"

namespace gobblenet::daemon {
namespace {

class StatusPages {
public:
    explicit StatusPages(host::ServerHost& host) : host_(&host) {}

    HttpPage operator()(std::string_view path) {
        if (path != "/healthz" && path != "/metrics" && path != "/status") {
            return {404, "This server has /healthz, /metrics and /status.\n"};
        }
        refresh();
        if (!report_) return {503, "The game loop does not answer.\n"};
        if (path == "/metrics") return {200, metrics_text(*report_), "text/plain; version=0.0.4; charset=utf-8"};
        if (path == "/status") return {200, json_text(status_json(*report_)) + '\n', "application/json"};
        return report_->overdue ? HttpPage{503, "Rooms are overdue.\n"} : HttpPage{200, "ok\n"};
    }

private:
    // However many requests come, the tick thread is asked only a few times a second.
    void refresh() {
        if (std::chrono::steady_clock::now() < stale_at_) return;
        report_ = host_->ask_report();
        stale_at_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    }

    host::ServerHost* host_;
    std::optional<host::HostReport> report_;
    Time stale_at_;
};

std::string who_may_join(const host::HostSettings& settings) {
    std::string who = "Anyone who can reach that port may join";
    if (settings.server.private_only) who = "Only private addresses may join";
    if (settings.bind && settings.bind->is_loopback()) who = "Only this machine may join";
    return who + (settings.server.endpoint.password.empty() ? ", with no password." : ", with the password.");
}

void announce(const host::ServerHost& host, const host::HostSettings& settings, const host::LogSink& log) {
    const bool both = host.address().ip == Ip{};
    log(rooms::LogLevel::info, "Listening on UDP " + host.address().to_string() + (both ? " (IPv4 and IPv6). " : ". ") +
                                   who_may_join(settings));
}

}  // namespace

void run_daemon(const config::ServerConfig& config) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // Play goes on when whatever read the log has gone.
#endif
    boost::asio::io_context io(1);
    boost::asio::signal_set signals(io, SIGINT, SIGTERM);
#ifdef SIGHUP
    // Closing the terminal must not lose scores. Under nohup the signal is ignored, and stays so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals.add(SIGHUP);
#endif
    const Log output(config.log_format, config.log_level);
    const host::LogSink log = [&output](rooms::LogLevel level, const std::string& line) { output.write(level, line); };
    host::ServerHost host(config.host, log);
    log(rooms::LogLevel::info, "Gobblenet " GOBBLENET_VERSION " server \"" + config.host.server.name + "\", key " +
                                   host.key().fingerprint() + ", data in " + host.data_dir().string());

    signals.async_wait([&](const boost::system::error_code&, int) { host.stop(); });
    if (config.http_port) {
        const auto pages = [source = std::make_shared<StatusPages>(host)](std::string_view path) {
            return (*source)(path);
        };
        const Address address = serve_http(io, {config.http_bind, *config.http_port}, pages);
        log(rooms::LogLevel::info, "Serving /healthz, /metrics and /status on http://" + address.to_string());
    }
    BanList bans(host);
    std::optional<AdminSocket> admin;
    try {
        admin.emplace(io, host.data_dir(), host.address().port,
                      [&](const std::string& request) { return run_admin_command(host, bans, log, request); });
    } catch (const std::runtime_error& error) {
        log(rooms::LogLevel::warning, std::string("gobblenet-ctl will not reach this server: ") + error.what());
    }
    if (config.agones_port) {
        report_to_agones(io, *config.agones_port, host, log);
    } else {
        host.stop_once_drained();
    }
    announce(host, config.host, log);

    std::thread control([&io] { io.run(); });
    host.run();
    log(rooms::LogLevel::info, "Stopping.");
    io.stop();
    control.join();
}

}  // namespace gobblenet::daemon
