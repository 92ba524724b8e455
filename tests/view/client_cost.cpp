// client-frame-cost: the CPU time of the window's thread for one frame of the real game, short of OpenGL: events,
// prediction, the maze, the HUD and the page. Sixteen play, on a link so slow that each frame replays some ten ticks.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <thread>

#include <spdlog/spdlog.h>

#include "client/desktop/desktop_platform.hpp"
#include "client/screens/app.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/sync/frame.hpp"
#include "server/host/embedded_server.hpp"
#include "tests/support/lossy_relay.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::view {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t frames_measured = std::size_t{12} * ticks_per_second;

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

// A key is down for a third of a second, and then the next.
std::vector<input::InputEvent> steering_at(std::size_t frame) {
    constexpr std::array keys{input::Key::left, input::Key::up, input::Key::right, input::Key::down};
    if (frame % 20 != 0) return {};
    return {{.kind = input::InputKind::key_up, .key = keys[(frame / 20 + 3) % 4]},
            {.kind = input::InputKind::key_down, .key = keys[frame / 20 % 4]}};
}

// As the player would read it, under F3.
std::string prediction_shown(screens::App& app) {
    const input::InputEvent f3{.kind = input::InputKind::key_down, .key = input::Key::f3};
    app.frame({&f3, 1}, {{1280, 720}}, app.now());
    const auto label = std::ranges::find(app.page(), "Prediction", &screens::Widget::label);
    return label == app.page().end() ? "none" : std::next(label)->label;
}

void measure_client(const char* name, const GameSettings& game) {
    const TemporaryFolder folder;
    rooms::ServerSettings settings;
    settings.snapshot_rate = ticks_per_second;  // Every frame has a new snapshot to start from.
    const host::EmbeddedServer server(host::EmbeddedServer::Reach::this_computer, settings, folder.path());
    const LossyRelay relay({Ip::v4(127, 0, 0, 1), server.own_address().port}, {.round_trip = 140ms});

    profile::Profile profile({folder.path(), folder.path()});
    Time due = std::chrono::steady_clock::now();
    desktop::DesktopPlatform platform(folder.path());
    screens::App app(platform, profile, {.muted = true}, due);
    const RoomOptions options{.game = game, .maze = "", .bots = max_seats - 1};
    app.open(screens::make_game_screen(
        app, {.address = {"127.0.0.1", relay.address().port},
              .join = JoinRequest{"", "", JoinPolicy::join_or_open, Wish::any, true, options}}));

    std::vector<double> costs;
    for (std::size_t frame = 0; costs.size() < frames_measured; ++frame) {
        if (frame > 5 * frames_measured)
            throw std::runtime_error("the match was not played; the page is " + app.page_name());
        std::this_thread::sleep_until(due += 16'667us);
        const std::vector<input::InputEvent> events = steering_at(frame);
        const double start = thread_milliseconds();
        app.frame(events, {{1280, 720}}, std::chrono::steady_clock::now());
        const double cost = thread_milliseconds() - start;
        if (app.match() && app.match()->state.phase == Phase::playing) costs.push_back(cost);
    }
    std::ranges::sort(costs);
    const auto players = std::ranges::count_if(app.match()->state.actors, &Actor::is_player);
    std::printf("%-28s %8.3f %8.3f %8d  %s\n", name, costs[costs.size() / 2], costs[costs.size() * 99 / 100],
                static_cast<int>(players), prediction_shown(app).c_str());
}

}  // namespace
}  // namespace gobblenet::view

int main() try {
    using namespace gobblenet;
    using namespace gobblenet::view;
    spdlog::set_level(spdlog::level::warn);
    std::puts("A whole frame, CPU ms          median      99%  players  replayed");
    measure_client("tag, arcade", {.mode = Mode::tag, .target_score = tag_target_scores.back()});
    measure_client("royale, adventure", {.rule_set = RuleSet::adventure, .mode = Mode::royale});
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
