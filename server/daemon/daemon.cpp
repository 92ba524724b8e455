#include "server/daemon/daemon.hpp"

#include <csignal>
#include <optional>
#include <thread>

#include <boost/asio/signal_set.hpp>

#include "server/daemon/admin_socket.hpp"
#include "server/daemon/agones.hpp"
#include "server/daemon/console.hpp"
#include "server/daemon/status_pages.hpp"

namespace gobblenet::daemon {
namespace {

using rooms::LogLevel;

std::optional<std::string> why_not_discoverable(const Address& address) {
    const std::string start = "A search of the LAN will not find this server, so players must type its address: ";
    if (address.ip != Ip{} && address.ip != Ip::v4(0, 0, 0, 0)) {
        return start +
               "with --bind it hears no broadcasts. To be found and still keep the internet out, use --private-only "
               "instead.";
    }
    if (address.port < default_port || address.port >= default_port + discovery_port_count) {
        return start + "a search asks only ports 19800 to 19807.";
    }
    return std::nullopt;
}

void announce(const host::ServerHost& host, const config::ServerConfig& config, const host::LogSink& log) {
    for (const std::string& note : config.notes) log(LogLevel::info, note);
    const host::Transports& transports = host.transports();
    const std::vector<std::string> links = transports.links();
    for (const std::string& link : links) log(LogLevel::info, "Play in a browser at " + link);
    if (links.empty() && config.host.web.enabled) {
        log(transports.serves_web() ? LogLevel::info : LogLevel::warning, transports.why_no_links());
    }
    if (config.host.server.private_only && !config.host.server.proxies.empty()) {
        log(LogLevel::info, "Anyone may be behind the gateway " + config.host.server.proxies.front().to_string() +
                                ", as behind Docker's proxy, so it does not count as private.");
    }
    if (const auto why = why_not_discoverable(host.address())) log(LogLevel::info, *why);
    const bool both = host.address().ip == Ip{};
    log(LogLevel::info, "Listening on UDP " + host.address().to_string() + (both ? " (IPv4 and IPv6). " : ". ") +
                            config::who_may_join(config.host));
}

}  // namespace

void run_daemon(const std::function<config::ServerConfig()>& read_config) {
    claim_standard_streams();
    const config::ServerConfig config = read_config();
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
    const host::LogSink log = [&output](LogLevel level, const std::string& line) { output.write(level, line); };
    host::ServerHost host(config.host, log);
    log(LogLevel::info, "Gobblenet " GOBBLENET_VERSION " server \"" + config.host.server.name + "\", key " +
                            host.key().fingerprint() + ", data in " + host.data_dir().string() +
                            (config.file.empty() ? "" : ", settings in " + config.file));

    signals.async_wait([&](const boost::system::error_code&, int) { host.stop(); });
    StatusPages pages(host);
    if (config.http_port) {
        const Address address =
            serve_http(io, {config.http_bind, *config.http_port}, std::bind_front(&StatusPages::page_at, &pages));
        log(LogLevel::info, "Serving /healthz, /metrics and /status on http://" + address.to_string());
    }
    if (config.agones_port) {
        report_to_agones(io, *config.agones_port, config.agones_wait, host, log);
    } else {
        host.stop_once_drained();
    }
    admin::Admin admin(host, log, config, {read_config, [&output](const config::ServerConfig& fresh) {
                                               output.set_level(fresh.log_level);
                                           }});
    const AdminSocket admin_socket(admin, log);
    announce(host, config, log);
    const Console console(admin, output);

    std::thread monitor([&io] { io.run(); });
    host.run();
    log(LogLevel::info, "Stopping.");
    io.stop();
    monitor.join();
}

}  // namespace gobblenet::daemon
