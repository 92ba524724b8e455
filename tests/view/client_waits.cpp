// client-waits REPLAY: the longest frame after each thing that makes the game read or prepare something, short of
// OpenGL. `long-replay 60` writes a replay to give it.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include <spdlog/spdlog.h>

#include "client/desktop/desktop_platform.hpp"
#include "client/screens/app.hpp"
#include "client/screens/launch.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/replays/replays.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/generator/generator.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::screens {
namespace {

constexpr int replays_kept = 5'000;

double cpu_milliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

class Stopwatch {
public:
    explicit Stopwatch(const std::filesystem::path& folder)
        : profile_({folder, folder}), platform_(folder), app_(platform_, profile_, {.muted = true}, now_) {
        spdlog::set_level(spdlog::level::warn);
        report("Start to the title", "Title");
    }

    // Prints the longest frame of the next second. The first has the time since the last report.
    void report(const char* action, std::string_view page, std::vector<InputEvent> events = {}) {
        double longest = 0;
        for (int frame = 0; frame < ticks_per_second; ++frame, events.clear()) {
            app_.frame(events, {{1'920, 1'080}}, now_ += std::chrono::microseconds(16'667));
            const double ended = cpu_milliseconds();
            longest = std::max(longest, ended - std::exchange(began_, ended));
        }
        if (app_.page_name() != page) throw std::runtime_error(action + (" led to " + app_.page_name()));
        std::printf("%-32s %8.1f\n", action, longest);
    }

    App& app() { return app_; }

private:
    double began_ = cpu_milliseconds();
    Time now_ = std::chrono::steady_clock::now();
    profile::Profile profile_;
    desktop::DesktopPlatform platform_;
    App app_;
};

void fill_with_replays(const std::filesystem::path& folder, const std::filesystem::path& replay) {
    std::filesystem::create_directories(folder);
    std::filesystem::copy_file(replay, folder / "0.replay");
    for (int number = 1; number < replays_kept; ++number) {
        std::filesystem::create_hard_link(folder / "0.replay", folder / (std::to_string(number) + ".replay"));
    }
}

void measure_waits(const std::filesystem::path& replay) {
    const TemporaryFolder folder;
    fill_with_replays(folder.path() / "replays", replay);
    const std::string largest_maze = whole_maze_text(generate_maze({.width = max_maze_side, .height = max_maze_side}));
    const auto key = [](Key pressed) { return std::vector<InputEvent>{{.kind = InputKind::key_down, .key = pressed}}; };

    std::puts("The longest frame at 1920 x 1080   CPU ms");
    Stopwatch watch(folder.path());
    App& app = watch.app();
    for (const auto& [script, text] : {std::pair{"Korean", "안녕하세요"}, {"Arabic", "مرحبا"}, {"Emoji", "🙂🎉"}}) {
        app.toast(text);
        watch.report(script, "Title");
    }
    app.open(make_replay_list(app));
    watch.report("A list of 5,000 replays", "Replays");
    watch.report("Its next page", "Replays", key(Key::page_down));
    watch.report("Opening one", "Replay", key(Key::enter));
    watch.report("Seeking to its end", "Replay", key(Key::end));
    app.close_to_title();
    open_file(app, "largest.txt", largest_maze);
    watch.report("A dropped maze of 64 x 64", "Maze");
    app.close_to_title();
    app.open(make_daily_screen(app));
    watch.report("The daily maze's medals", "Daily maze");
}

}  // namespace
}  // namespace gobblenet::screens

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: client-waits REPLAY");
    gobblenet::screens::measure_waits(argv[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
