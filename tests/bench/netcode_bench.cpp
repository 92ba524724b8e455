// Prints the table of docs/netcode.md.
#include <iomanip>
#include <iostream>
#include <list>

#include "client/link/udp_client.hpp"
#include "server/host/embedded_server.hpp"
#include "tests/bench/netcode_trial.hpp"
#include "tests/support/lossy_relay.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;

// The server's states come from a spectator on a clean link, so only the ticks of snapshots are compared.
NetcodeFigures try_over_sockets(const LinkQuality& link, std::chrono::seconds length, std::uint64_t seed) {
    const TemporaryFolder data;
    rooms::ServerSettings settings;
    settings.game = trial_game;
    settings.seed = seed;
    const host::EmbeddedServer server(host::EmbeddedServer::Reach::this_computer, settings, data.path());
    const LossyRelay relay({Ip::v4(127, 0, 0, 1), server.own_address().port}, link, 0, seed);

    Poller poller;
    std::list<link::UdpClient> lines;
    const auto connect = [&](std::uint16_t port, const session::SessionSettings& session) {
        lines.emplace_back(poller, look_up({"127.0.0.1", port}), session, Clock::now(), [] {});
    };
    connect(server.own_address().port, VirtualNetwork::player(trial_players, Wish::spectator));
    std::vector<SlowPlayer> players;
    for (int number = 0; number < trial_players; ++number) {
        connect(relay.address().port, VirtualNetwork::player(number));
        players.emplace_back(seed * 100 + number);
    }

    NetcodeLog log;
    Time next_frame = Clock::now() + std::chrono::seconds(3);
    for (const Time end = next_frame + length; Clock::now() < end;) {
        if (Clock::now() >= next_frame) {
            next_frame += std::chrono::microseconds(16'600);
            auto line = std::next(lines.begin());
            for (SlowPlayer& player : players) player.play(line++->session(), Clock::now(), log);
        }
        Time wake = next_frame;
        for (link::UdpClient& line : lines) {
            line.pump(Clock::now());
            wake = std::min(wake, line.next_pump());
        }
        sync::MatchSync& watched = lines.front().session().match();
        if (const auto frame = watched.frame(Clock::now())) log.add_truth(frame->match, *watched.confirmed());
        poller.wait_until(wake);
    }
    return log.figures();
}

void print_table(const std::vector<NetcodeFigures>& columns) {
    const auto row = [&](std::string_view title, std::string_view unit, auto figure) {
        std::cout << "| " << title << " |" << std::fixed << std::setprecision(2);
        for (const NetcodeFigures& figures : columns) std::cout << ' ' << figure(figures) << unit << " |";
        std::cout << '\n';
    };
    std::cout << "| | LAN | Wi-Fi | Far |\n|---|---|---|---|\n";
    row("Own key presses in the next frame", "%", [](auto& f) { return f.shown_next_frame.percent(); });
    row("Joystick changes applied on their tick", "%", [](auto& f) { return f.applied_on_time.percent(); });
    row("Computer ghosts, 99th percentile error", " px", [](auto& f) { return f.computer_ghosts.percentile_99(); });
    row("Other people, mean error", " px", [](auto& f) { return f.other_people.mean(); });
    row("Other people, over a tile", "%", [](auto& f) { return f.other_people.percent_over_a_tile(); });
    row("In the past: computer ghosts, 99th percentile", " px",
        [](auto& f) { return f.computer_ghosts_in_the_past.percentile_99(); });
    row("In the past: other people, mean", " px", [](auto& f) { return f.other_people_in_the_past.mean(); });
    row("In the past: other people, over a tile", "%",
        [](auto& f) { return f.other_people_in_the_past.percent_over_a_tile(); });
    row("Samples left out, awaiting a respawn", "%", [](auto& f) { return f.awaiting_respawn.percent(); });
    row("Joystick changes a second, each", "", [](auto& f) { return f.changes_per_second; });
}

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) try {
    using namespace gobblenet;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2 || (arguments[0] != "virtual" && arguments[0] != "sockets")) {
        std::cerr << "Usage: netcode-bench virtual|sockets SECONDS [SEED]\n";
        return 2;
    }
    const auto trial = arguments[0] == "virtual" ? try_in_virtual_time : try_over_sockets;
    const std::chrono::seconds length(std::stoi(arguments[1]));
    const std::uint64_t seed = arguments.size() > 2 ? std::stoul(arguments[2]) : 1;
    print_table({trial(lan_link, length, seed), trial(wifi_link, length, seed), trial(far_link, length, seed)});
    return 0;
} catch (const std::exception& error) {
    std::cerr << "netcode-bench: " << error.what() << '\n';
    return 1;
}
