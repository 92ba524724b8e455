#include "server/admin/commands/reports.hpp"

#include <sstream>
#include <string_view>

namespace gobblenet::admin {
namespace {

double in_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

class MetricsPage {
public:
    MetricsPage() { page_.precision(12); }

    void begin(std::string_view name, std::string_view type, std::string_view help) {
        name_ = "gobblenet_" + std::string(name);
        page_ << "# HELP " << name_ << ' ' << help << "\n# TYPE " << name_ << ' ' << type << '\n';
    }

    template <class Value>
    void sample(const std::string& suffix, Value value) {
        page_ << name_ << suffix << ' ' << value << '\n';
    }

    void gauge(std::string_view name, std::string_view help, std::int64_t value) {
        begin(name, "gauge", help);
        sample("", value);
    }

    void counter(std::string_view name, std::string_view help, std::int64_t value) {
        begin(name, "counter", help);
        sample("", value);
    }

    void histogram(std::string_view name, std::string_view help, const host::DurationHistogram& histogram) {
        begin(name, "histogram", help);
        std::int64_t count = 0;
        for (std::size_t i = 0; i < host::DurationHistogram::bounds_us.size(); ++i) {
            const double bound = in_seconds(std::chrono::microseconds(host::DurationHistogram::bounds_us[i]));
            sample("_bucket{le=\"" + json_text(bound) + "\"}", count += histogram.counts[i]);
        }
        sample("_bucket{le=\"+Inf\"}", count += histogram.counts.back());
        sample("_sum", in_seconds(histogram.sum));
        sample("_count", count);
    }

    std::string text() const { return page_.str(); }

private:
    std::ostringstream page_;
    std::string name_;
};

void add_refusals(MetricsPage& page, const EndpointCounters& counters) {
    using Reason = Goodbye::Reason;
    page.begin("refusals_total", "counter", "Connections that were turned away.");
    // Also the zeros, or the first refusal would not show as a rise.
    for (const Reason reason :
         {Reason::banned, Reason::full, Reason::too_many_from_address, Reason::wrong_password, Reason::too_many_guesses,
          Reason::private_only, Reason::draining, Reason::protocol_error, Reason::unavailable, Reason::not_allowed}) {
        const auto count = counters.refusals.find(reason);
        page.sample(std::string("{reason=\"") + name_of(reason) + "\"}",
                    count == counters.refusals.end() ? 0 : count->second);
    }
}

}  // namespace

Json status_json(const host::HostReport& report) {
    Json rooms = Json::array();
    for (const RoomSummary& room : report.rooms) {
        rooms.push_back({{"name", room.name},
                         {"mode", mode_names.at(static_cast<std::size_t>(room.game.mode))},
                         {"rules", rule_set_names.at(static_cast<std::size_t>(room.game.rule_set))},
                         {"players", room.players},
                         {"seats", room.seats},
                         {"spectators", room.spectators},
                         {"playing", room.playing},
                         {"has_password", room.has_password}});
    }
    return {{"name", report.name},
            {"version", GOBBLENET_VERSION},
            {"uptime_seconds", report.uptime / std::chrono::seconds(1)},
            {"draining", report.draining},
            {"storage_ok", report.storage.problem.empty()},
            {"clients", report.counts.clients},
            {"players", report.counts.players},
            {"spectators", report.counts.spectators},
            {"rooms", rooms}};
}

std::string metrics_text(const host::HostReport& report) {
    const rooms::ServerCounts& counts = report.counts;
    const EndpointCounters& counters = report.counters;
    MetricsPage page;
    page.begin("build_info", "gauge", "The server's version, as a label.");
    page.sample("{version=\"" GOBBLENET_VERSION "\"}", 1);
    page.gauge("uptime_seconds", "Time since the server started.", report.uptime / std::chrono::seconds(1));
    page.gauge("draining", "1 while the server is draining.", report.draining ? 1 : 0);
    page.gauge("storage_ok", "0 while scores and bans cannot be kept.", report.storage.problem.empty() ? 1 : 0);
    page.gauge("unsaved_changes", "Scores and bans that wait for the database.",
               static_cast<std::int64_t>(report.storage.unsaved));
    page.gauge("clients", "Connections.", counts.clients);
    page.gauge("websockets", "Open WebSockets of browsers.", report.web_sockets);
    page.gauge("players", "People in seats, held seats included.", counts.players);
    page.gauge("spectators", "People watching.", counts.spectators);
    page.gauge("bots", "Computer players in running matches.", counts.bots);
    page.gauge("rooms", "Open rooms.", counts.rooms);
    page.gauge("matches", "Running matches.", counts.matches);
    page.counter("matches_finished_total", "Matches that have ended.", counts.matches_finished);
    page.counter("connections_total", "Connections that were admitted.", counters.connections);
    add_refusals(page, counters);
    page.counter("room_refusals_total", "Requests to join or open a room that were turned down.", counts.room_refusals);
    page.counter("packets_received_total", "Datagrams received.", counters.packets_in);
    page.counter("packets_sent_total", "Datagrams sent.", counters.packets_out);
    page.counter("packets_rejected_total", "Datagrams that were junk, replayed or over a rate limit.",
                 counters.packets_rejected);
    page.counter("send_failures_total", "Datagrams that the system would not send.", report.send_failures);
    page.counter("received_bytes_total", "UDP payload received.", counters.bytes_in);
    page.counter("sent_bytes_total", "UDP payload sent.", counters.bytes_out);
    page.counter("ticks_skipped_total", "Ticks lost to stalls.", report.loop.skipped_ticks);
    page.histogram("tick_duration_seconds", "Time that a tick of all rooms took.", report.loop.tick_time);
    page.histogram("tick_lateness_seconds", "How late a tick began.", report.loop.lateness);
    return page.text();
}

}  // namespace gobblenet::admin
