// Prints the tables of docs/developers/netcode.md.
#include <iomanip>
#include <iostream>
#include <list>
#include <span>

#include "client/headless/web_socket_client.hpp"
#include "client/link/udp_client.hpp"
#include "common/socket/this_machine.hpp"
#include "server/host/embedded_server.hpp"
#include "tests/bench/netcode_trial.hpp"
#include "tests/support/lossy_relay.hpp"
#include "tests/support/lossy_tunnel.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;

// The server's states come from a spectator on a clean link, so only the ticks of snapshots are compared.
template <class Client>
NetcodeFigures play_over_sockets(const NetcodeTrial& trial, const HostAndPort& clean, const HostAndPort& lossy) {
    Poller poller;
    link::UdpClient spectator(poller, look_up(clean), VirtualNetwork::player(trial_players, Wish::spectator),
                              Clock::now(), [] {});
    const Lookup server = look_up(lossy);
    std::list<Client> lines;
    std::vector<SlowPlayer> players;
    for (int number = 0; number < trial_players; ++number) {
        lines.emplace_back(poller, server, VirtualNetwork::player(number), Clock::now(), [] {});
        players.emplace_back(trial.seed * 100 + number);
    }

    NetcodeLog log(trial.link.round_trip);
    Time next_frame = Clock::now() + std::chrono::seconds(3);
    for (const Time end = next_frame + trial.length; Clock::now() < end;) {
        if (Clock::now() >= next_frame) {
            next_frame += std::chrono::microseconds(16'600);
            auto line = lines.begin();
            for (SlowPlayer& player : players) player.play(line++->session(), Clock::now(), log);
        }
        spectator.pump(Clock::now());
        Time wake = std::min(next_frame, spectator.next_pump());
        for (Client& line : lines) {
            line.pump(Clock::now());
            wake = std::min(wake, line.next_pump());
        }
        sync::MatchSync& watched = spectator.session().match();
        if (const auto frame = watched.frame(Clock::now())) log.add_truth(frame->match, *watched.confirmed());
        poller.wait_until(wake);
    }
    return log.figures();
}

rooms::ServerSettings settings_for(const NetcodeTrial& trial) {
    rooms::ServerSettings settings;
    settings.game = trial.game;
    settings.seed = trial.seed;
    return settings;
}

NetcodeFigures try_over_udp(const NetcodeTrial& trial) {
    const TemporaryFolder data;
    const host::EmbeddedServer server(host::EmbeddedServer::Reach::this_computer, settings_for(trial), data.path());
    const LossyRelay relay({Ip::v4(127, 0, 0, 1), server.own_address().port}, trial.link, 0, trial.seed);
    return play_over_sockets<link::UdpClient>(trial, server.own_address(), {"127.0.0.1", relay.address().port});
}

#ifdef __linux__
NetcodeFigures try_over_web_sockets(const NetcodeTrial& trial) {
    if (!local_addresses().empty()) throw std::runtime_error("run this in a network namespace that has only loopback");
    LinkQuality wire = trial.link;
    wire.stream = false;
    const LossyTunnel tunnel(wire, trial.seed);
    const TemporaryFolder data;
    const host::EmbeddedServer server(host::EmbeddedServer::Reach::lan, settings_for(trial), data.path());
    return play_over_sockets<headless::WebSocketClient>(trial, server.own_address(),
                                                        {LossyTunnel::far_ip.to_string(), server.own_address().port});
}
#endif

struct NamedLink {
    std::string_view name;
    LinkQuality quality;
};

constexpr std::array udp_links{NamedLink{"LAN", lan_link}, NamedLink{"Wi-Fi", wifi_link}, NamedLink{"Far", far_link}};
constexpr std::array all_links{udp_links[0], udp_links[1], udp_links[2], NamedLink{"TCP", tcp_link}};

void print_errors(std::span<const NamedLink> links, NetcodeTrial trial, NetcodeFigures (*run)(const NetcodeTrial&)) {
    std::vector<NetcodeFigures> columns;
    std::cout << "| |";
    for (const NamedLink& link : links) {
        trial.link = link.quality;
        columns.push_back(run(trial));
        std::cout << ' ' << link.name << " |";
    }
    std::cout << '\n' << std::fixed << std::setprecision(2);
    const auto row = [&](const std::string& title, std::string_view unit, auto figure) {
        std::cout << "| " << title << " |";
        for (const NetcodeFigures& figures : columns) std::cout << ' ' << figure(figures) << unit << " |";
        std::cout << '\n';
    };
    const auto error_rows = [&](const std::string& how, ErrorTally ActorErrors::* tally) {
        row(how + ": computer ghosts, 99th percentile", " px",
            [&](auto& f) { return (f.computer_ghosts.*tally).percentile_99(); });
        row(how + ": other people, mean", " px", [&](auto& f) { return (f.other_people.*tally).mean(); });
        row(how + ": other people, over a tile", "%",
            [&](auto& f) { return (f.other_people.*tally).percent_over_a_tile(); });
    };
    row("Key presses that act in the next frame", "%", [](auto& f) { return f.taken_next_frame.percent(); });
    row("Own turns shown as soon as the rules allow", "%", [](auto& f) { return f.turned_at_once.percent(); });
    row("Joystick changes applied on their tick", "%", [](auto& f) { return f.applied_on_time.percent(); });
    error_rows("Predicted", &ActorErrors::predicted);
    error_rows("Drawn", &ActorErrors::drawn);
    error_rows("In the past", &ActorErrors::in_the_past);
    if (!trial.game.full_sight) {
        row("Runners in sight but not yet drawn", "%", [](auto& f) { return f.runners_missing.percent(); });
    }
    row("Samples left out, awaiting a respawn", "%", [](auto& f) { return f.awaiting_respawn.percent(); });
    row("Joystick changes a second, each", "", [](auto& f) { return f.changes_per_second; });
}

void print_traffic(NetcodeTrial trial) {
    std::cout << "| Room | Link | Down, B/s | Packets | Up, B/s | Packets |\n" << std::fixed;
    const auto row = [&](int players, const GameSettings& game, const NamedLink& link, Skill skill) {
        trial.game = game;
        trial.link = link.quality;
        const PlayerTraffic traffic = count_traffic(trial, players, skill);
        std::cout << "| " << players << ", " << mode_names[static_cast<int>(game.mode)] << ", "
                  << rule_set_names[static_cast<int>(game.rule_set)] << ", " << skill_names[static_cast<int>(skill)]
                  << " | " << link.name << " | " << std::setprecision(0) << traffic.bytes_down << " | "
                  << std::setprecision(1) << traffic.packets_down << " | " << std::setprecision(0) << traffic.bytes_up
                  << " | " << std::setprecision(1) << traffic.packets_up << " |\n";
    };
    for (const auto& [players, mode] :
         {std::pair{5, Mode::classic}, {5, Mode::tag}, {5, Mode::royale}, {16, Mode::tag}, {16, Mode::royale}}) {
        for (int rules = 0; rules < std::ssize(rule_set_names); ++rules) {
            row(players, {static_cast<RuleSet>(rules), mode}, udp_links.front(), Skill::normal);
        }
        row(players, {.mode = mode}, udp_links.back(), Skill::normal);
        row(players, {.mode = mode}, udp_links.front(), Skill::wander);
    }
}

bool print_table(const std::string& table, const NetcodeTrial& trial) {
    if (table == "virtual") {
        print_errors(all_links, trial, try_in_virtual_time);
    } else if (table == "ghost") {
        print_errors(all_links, {{}, trial.length, trial.seed, {.mode = Mode::tag}}, try_in_virtual_time);
    } else if (table == "sockets") {
        print_errors(udp_links, trial, try_over_udp);
#ifdef __linux__
    } else if (table == "websockets") {
        print_errors(std::span(all_links).last(1), trial, try_over_web_sockets);
#endif
    } else if (table == "traffic") {
        print_traffic(trial);
    } else {
        return false;
    }
    return true;
}

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() >= 2) {
        const std::chrono::seconds length(std::stoi(arguments[1]));
        const std::uint64_t seed = arguments.size() > 2 ? std::stoul(arguments[2]) : 1;
        if (gobblenet::print_table(arguments[0], {{}, length, seed})) return 0;
    }
    std::cerr << "Usage: netcode-bench virtual|ghost|sockets|websockets|traffic SECONDS [SEED]\n";
    return 2;
} catch (const std::exception& error) {
    std::cerr << "netcode-bench: " << error.what() << '\n';
    return 1;
}
