// gobblenet: the game.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <CLI/CLI.hpp>

#include "client/desktop/desktop_platform.hpp"
#include "client/desktop/maze_watcher.hpp"
#include "client/screens/app.hpp"
#include "client/screens/launch.hpp"
#include "client/screens/solo/maze_preview.hpp"
#include "client/window/page_log.hpp"
#include "client/window/window.hpp"
#include "common/flags/parse_flags.hpp"
#include "common/lobby/room_link.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::window {
namespace {

#ifdef SIGHUP
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};  // The last comes when the terminal is closed.
#else
constexpr std::array stop_signals{SIGINT, SIGTERM};
#endif
volatile std::sig_atomic_t interrupted = 0;

struct GameFlags {
    screens::Launch launch;
    screens::Overrides overrides;
    std::string maze;
    std::string profile_dir;
    std::vector<int> window;
};

void add_flags(CLI::App& cli, GameFlags& flags) {
    screens::Launch& launch = flags.launch;
    cli.set_version_flag("--version", GOBBLENET_VERSION);
    const std::array starts{
        cli.add_flag("--solo", launch.solo, "Start a solo game, as last set up"),
        cli.add_flag("--host", launch.host, "Host a game for this network"),
        cli.add_option_function<std::string>(
               "--connect",
               [&](const std::string& text) {
                   launch.server = HostAndPort::parse(text);
                   if (launch.room.empty()) launch.room = room_in_link(text);
               },
               "Join a server")
            ->type_name("HOST[:PORT]"),
        cli.add_option_function<std::string>(
               "--replay", [&](const std::string& file) { launch.replay = file; }, "Watch a replay")
            ->type_name("FILE"),
        cli.add_option("--maze", flags.maze, "Show and play a maze file, again whenever it is saved")
            ->type_name("FILE")};
    for (std::size_t later = 1; later < starts.size(); ++later) {
        for (CLI::Option* earlier : std::span(starts).first(later)) starts[later]->excludes(earlier);
    }
    const auto set_wish = [&](const std::string& name) {
        launch.wish = static_cast<Wish>(std::ranges::find(wish_names, name) - wish_names.begin());
    };
    cli.add_option_function<std::string>("--as", set_wish, "The seat to wish for")
        ->transform(
            CLI::IsMember(std::vector<std::string>(wish_names.begin() + 1, wish_names.end()), CLI::ignore_case));
    const auto set_view = [&](const std::string& name) {
        const auto& names = screens::view_names;
        launch.view = static_cast<screens::View>(std::ranges::find(names, name) - names.begin());
    };
    cli.add_option_function<std::string>("--view", set_view, "Only show the game: as a party's TV, or as a clean feed")
        ->transform(CLI::IsMember(std::vector<std::string>(screens::view_names.begin() + 1, screens::view_names.end()),
                                  CLI::ignore_case));
    cli.add_option("--room", launch.room, "The room to join or open; without it, any with a seat")->type_name("NAME");
    cli.add_option("--name", flags.overrides.name, "Your name, for this run")->type_name("NAME");
    cli.add_option("--password", launch.password, "The server's or the room's")->check(not_empty());
    cli.add_option("--profile-dir", flags.profile_dir, "Keep settings, key, scores and replays here")->type_name("DIR");
    cli.add_flag("--mute", flags.overrides.muted, "No sound, for this run");
    cli.add_option("--window", flags.window, "The window's size in pixels")
        ->type_name("WIDTHxHEIGHT")
        ->delimiter('x')
        ->expected(2)
        ->check(CLI::Range(160, 16'384));
}

void check(GameFlags& flags) {
    const screens::Launch& launch = flags.launch;
    const bool plays = launch.solo || launch.host || launch.server;
    if (!plays && (launch.wish != Wish::any || !launch.room.empty() || !launch.password.empty())) {
        throw std::invalid_argument("--as, --room and --password go with --solo, --host or --connect.");
    }
    if (launch.view != screens::View::play && !launch.host && !launch.server) {
        throw std::invalid_argument("--view goes with --host or --connect.");
    }
    if (!flags.overrides.name.empty()) flags.overrides.name = checked_name(flags.overrides.name);
    checked_join({launch.room, launch.password, JoinPolicy::join_or_open, launch.wish, true, std::nullopt});
}

int play(const GameFlags& flags) {
    const profile::ProfileFolders folders = flags.profile_dir.empty()
                                                ? profile::ProfileFolders::usual()
                                                : profile::ProfileFolders{flags.profile_dir, flags.profile_dir};
    profile::Profile profile(folders);
    std::optional<view::Vec> size;
    if (!flags.window.empty()) size = view::Vec::of(flags.window[0], flags.window[1]);
    Window window(size, profile.settings().fullscreen);
    desktop::DesktopPlatform platform(folders.data, [&](input::Key key) { return window.label_of(key); });
    platform.set_motors([&](const input::Rumble& rumble) { window.rumble(rumble); });
    screens::App app(platform, profile, flags.overrides, std::chrono::steady_clock::now());
    for (const int signal : stop_signals) std::signal(signal, [](int) { interrupted = 1; });
    screens::launch(app, flags.launch);
    if (!flags.maze.empty()) screens::open_maze(app, desktop::MazeWatcher(flags.maze));

    PageLog page_log;
    for (std::string page; app.is_running() && interrupted == 0;) {
        const std::vector<input::InputEvent> events = window.take_events();
        window.show(app.frame(events, {window.size()}, std::chrono::steady_clock::now()));
        page_log.follow(app);
        if (page != app.page_name()) {
            page = app.page_name();
            window.set_title("Gobblenet - " + page);
        }
        window.set_fullscreen(profile.settings().fullscreen);
    }
    const int status = app.failed ? EXIT_FAILURE : EXIT_SUCCESS;
    if (interrupted != 0 && !platform.is_serving()) {
        // Whoever is cut off, as by a reboot, did not choose to leave: without a goodbye the server holds their seat.
        profile.save_settings();
        std::_Exit(status);
    }
    return status;
}

}  // namespace
}  // namespace gobblenet::window

int main(int argc, char** argv) {
    try {
        CLI::App cli("Gobblenet, a maze chase for one to sixteen players.", "gobblenet");
        gobblenet::window::GameFlags flags;
        gobblenet::window::add_flags(cli, flags);
        try {
            gobblenet::parse_flags(cli, argc, argv);
        } catch (const CLI::ParseError& error) {
            return cli.exit(error);
        }
        gobblenet::window::check(flags);
        return gobblenet::window::play(flags);
    } catch (const std::exception& error) {
        std::cerr << "gobblenet: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
