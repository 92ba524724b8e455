#include "client/screens/match/statistics.hpp"

#include <cmath>
#include <utility>

namespace gobblenet::screens {
namespace {

std::string to_tenths(double value) {
    const long tenths = std::lround(std::abs(value) * 10);
    return (value < 0 ? "-" : "") + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string in_milliseconds(Duration duration) {
    return to_tenths(std::chrono::duration<double, std::milli>(duration).count());
}

}  // namespace

void show_statistics(Ui& ui, Vec corner, session::Session& session, int frames_per_second) {
    const ConnectionStats& network = session.network();
    const sync::SyncStats& sync = session.match().stats();
    const std::array<std::pair<const char*, std::string>, 7> lines{{
        {"Ping", in_milliseconds(network.round_trip) + " ± " + in_milliseconds(network.jitter) + " ms"},
        {"Loss in, out", to_tenths(network.in.loss * 100) + "%, " + to_tenths(network.out.loss * 100) + "%"},
        {"Down", to_tenths(network.in.bytes_per_second / 1000) + " kB/s"},
        {"Up", to_tenths(network.out.bytes_per_second / 1000) + " kB/s"},
        {"Corrections", std::to_string(sync.corrections) + ", last " + to_tenths(sync.last_correction) + " px"},
        {sync.lead < 0 ? "Buffer" : "Prediction", to_tenths(std::abs(sync.lead)) + " ticks"},
        {"Display", std::to_string(frames_per_second) + " frames/s"},
    }};
    const Rect box{corner.x - 206, corner.y - 146, 206, 146};
    ui.panel(box, true);
    Column rows(box.inset(11), 18, 0);
    for (const auto& [name, value] : lines) {
        const Rect row = rows.next();
        ui.text(row, name, dim(12));
        ui.text(row, value, plain(12, Align::right));
    }
}

}  // namespace gobblenet::screens
