// gobblenet-bot: real network clients without a window.
#include <algorithm>
#include <cmath>
#include <csignal>
#include <iostream>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "client/headless/swarm.hpp"
#include "common/flags/parse_flags.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/net/server_endpoint.hpp"

namespace gobblenet::headless {
namespace {

volatile std::sig_atomic_t interrupted = 0;

struct BotFlags {
    SwarmPlan plan;
    std::string server;
    std::string wish = "any";
    std::string skill = "normal";
    double seconds = 0;
    bool json = false;
};

template <typename Names>
auto one_of(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

template <typename Enum, typename Names>
Enum named(const Names& names, const std::string& name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

void add_flags(CLI::App& app, BotFlags& flags) {
    constexpr double year = 365 * 24 * 3600;
    SwarmPlan& plan = flags.plan;
    app.set_version_flag("--version", GOBBLENET_VERSION);
    app.add_option("--connect", flags.server, "The server")->type_name("HOST[:PORT]")->required();
    app.add_option("--count", plan.count, "How many clients to run")->check(CLI::Range(1, max_clients_limit));
    CLI::Option* room = app.add_option("--room", plan.room, "The room to join or open; without it, any with a seat");
    app.add_option("--room-size", plan.room_size, "Spread the clients over new rooms of this many")
        ->check(CLI::Range(1, max_seats))
        ->excludes(room);
    app.add_option("--as", flags.wish, "The seat to wish for")->transform(one_of(wish_names));
    app.add_option("--skill", flags.skill, "How to play; wander is cheap enough to load a server")
        ->transform(one_of(skill_names))
        ->capture_default_str();
    app.add_option("--password", plan.password, "The server's or the room's")->check(not_empty());
    app.add_option("--name", plan.name, "The server numbers those that are alike")->capture_default_str();
    app.add_option("--seconds", flags.seconds, "How long to play; without it, until interrupted")
        ->check(CLI::Range(0.1, year));
    app.add_flag("--websocket", plan.web_sockets, "Connect as a browser does, instead of by UDP");
    app.add_flag("--poll", plan.polls, "Read the sockets on a timer instead of waiting on them, for benchmarks");
    app.add_flag("--json", flags.json, "End with one line of JSON");
}

SwarmPlan checked_plan(const BotFlags& flags) {
    SwarmPlan plan = flags.plan;
    plan.server = HostAndPort::parse(flags.server);
    plan.name = checked_name(plan.name);
    plan.wish = named<Wish>(wish_names, flags.wish);
    plan.skill = named<Skill>(skill_names, flags.skill);
    if (flags.seconds > 0) plan.length = std::chrono::round<Duration>(std::chrono::duration<double>(flags.seconds));
    if (plan.wish == Wish::spectator && plan.room_size > 0) {
        throw std::invalid_argument("Spectators open no rooms. Give --room instead of --room-size.");
    }
    return plan;
}

void print_summary(const std::vector<PlayRecord>& records, bool json) {
    const auto connected = std::ranges::count_if(records, &PlayRecord::connected);
    const auto dropped = std::ranges::count_if(records, &PlayRecord::dropped);
    const auto mean = [&](double PlayRecord::* rate) {
        double sum = 0;
        for (const PlayRecord& record : records)
            sum += record.connected ? record.*rate / static_cast<double>(connected) : 0;
        return std::round(sum * 100) / 100;
    };
    const double rate = mean(&PlayRecord::snapshots_per_second);
    int best_score = 0;
    auto clients = nlohmann::ordered_json::array();
    for (const PlayRecord& record : records) {
        best_score = std::max(best_score, record.best_score);
        clients.push_back({{"role", record.role}, {"roles", record.roles}, {"best_score", record.best_score}});
    }
    if (json) {
        std::cout << nlohmann::ordered_json{{"connected", connected},
                                            {"dropped", dropped},
                                            {"snapshots_per_s", rate},
                                            {"ticks_per_s", mean(&PlayRecord::ticks_per_second)},
                                            {"changes_per_s", mean(&PlayRecord::changes_per_second)},
                                            {"clients", clients}};
    } else {
        std::cout << connected << " of " << records.size() << " connected, " << dropped << " dropped, " << rate
                  << " snapshots a second, best score " << best_score;
    }
    std::cout << '\n';
}

void print_failure(const std::string& failure) {
    std::cerr << "gobblenet-bot: " << failure << '\n';
}

int run_bots(int argc, char** argv) {
    CLI::App app("Plays on a Gobblenet server without a window.", "gobblenet-bot");
    BotFlags flags;
    add_flags(app, flags);
    try {
        parse_flags(app, argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }
    const SwarmPlan plan = checked_plan(flags);
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    const std::vector<PlayRecord> records = run_swarm(plan, [] { return interrupted != 0; }, print_failure);
    print_summary(records, flags.json);
    return std::ranges::all_of(records, [](const PlayRecord& record) { return record.failure.empty(); }) ? 0 : 1;
}

}  // namespace
}  // namespace gobblenet::headless

int main(int argc, char** argv) {
    try {
        return gobblenet::headless::run_bots(argc, argv);
    } catch (const std::exception& error) {
        gobblenet::headless::print_failure(error.what());
        return 1;
    }
}
