#include "server/ctl/admin_client.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/text/strings.hpp"
#include "server/ctl/admin_connection.hpp"
#include "server/ctl/table.hpp"

namespace gobblenet::ctl {
namespace {

using Servers = std::vector<AdminConnection*>;

// Those on the port, if one is given. Containers may all have the same port, so this one's own servers come first.
Servers servers_meant(std::vector<AdminConnection>& all, const std::filesystem::path& data_dir, int port) {
    Servers meant;
    for (AdminConnection& server : all) {
        if (port == 0 || server.name.port() == std::to_string(port)) meant.push_back(&server);
    }
    if (meant.empty()) {
        throw std::runtime_error("No server is running" + (port == 0 ? "" : " on port " + std::to_string(port)) +
                                 " with the data folder " + data_dir.string() + ". Give its --data-dir, or start it.");
    }
    const auto is_elsewhere = [](const AdminConnection* server) { return !server->name.is_of_this_host(); };
    if (!std::ranges::all_of(meant, is_elsewhere)) std::erase_if(meant, is_elsewhere);
    return meant;
}

AdminConnection& choose_server(const Servers& meant, const std::string& command) {
    const std::set<std::string> about_the_folder{"bans", "unban", "scores", "remove-score", "reload"};
    if (meant.size() == 1 || about_the_folder.contains(command)) return *meant.front();
    std::set<std::string> ports;
    for (const AdminConnection* server : meant) ports.insert(server->name.port());
    throw std::runtime_error("Several servers share the data folder. " +
                             (ports.size() == 1 ? "Run this in the container of one."
                                                : "Pick one with --port: " + join_with(ports, ", ") + "."));
}

std::vector<std::string> refusals_in(const daemon::Json& result) {
    return result.is_object() ? result.value("refused", std::vector<std::string>()) : std::vector<std::string>();
}

// Has another server read what the command changed in the folder. Adds what is new to the failures.
void pass_on(AdminConnection& other, const std::string& command, std::vector<std::string>& failures) {
    if (command != "ban" && command != "unban" && command != "reload") return;
    const auto note = [&](const std::string& failure) {
        if (std::ranges::count(failures, failure) > 0) return;
        failures.push_back("Another server of this folder, on port " + other.name.port() + ": " + failure);
    };
    try {
        std::ranges::for_each(refusals_in(other.ask({{"command", command == "reload" ? command : "reload-bans"}})),
                              note);
    } catch (const std::runtime_error& error) {
        note(error.what());
    }
}

void print_status(std::ostream& out, daemon::Json status) {
    constexpr std::size_t shown_key_digits = 16;
    const auto shorten = [](daemon::Json& key) { key = key.get<std::string>().substr(0, shown_key_digits); };
    shorten(status["key"]);
    for (daemon::Json& connection : status["connections"]) shorten(connection["key"]);

    print_table(
        out, daemon::Json::array({status}),
        {"version", "key", "uptime_seconds", "clients", "players", "spectators", "draining", "storage_ok", "name"}, "");
    out << '\n';
    print_table(out, status["rooms"], {"mode", "rules", "players", "seats", "spectators", "playing", "name"},
                "No rooms.");
    out << '\n';
    print_table(out, status["connections"], {"key", "address", "ping_ms", "seated", "room", "name"},
                "Nobody is connected.");
}

void print_result(std::ostream& out, const std::string& command, const daemon::Json& result) {
    if (command == "status") {
        print_status(out, result);
    } else if (command == "bans") {
        print_table(out, result, {"unix_time", "target", "name"}, "Nobody is banned.");
    } else if (command == "scores") {
        print_table(out, result, {"id", "board", "rank", "points", "level", "unix_time", "name"}, "No scores.");
    } else {
        out << result.at("message").get<std::string>() << '\n';
    }
}

}  // namespace

void admin_command(const std::filesystem::path& data_dir, int port, const daemon::Json& request, bool json,
                   std::ostream& out) {
    const std::string command = request.at("command");
    std::vector<AdminConnection> all = connect_to_servers(data_dir);
    AdminConnection& server = choose_server(servers_meant(all, data_dir, port), command);
    const daemon::Json result = server.ask(request);
    if (json) {
        out << daemon::json_text(result) << '\n';
    } else {
        print_result(out, command, result);
    }
    std::vector<std::string> failures = refusals_in(result);
    for (AdminConnection& other : all) {
        if (&other != &server) pass_on(other, command, failures);
    }
    if (!failures.empty()) throw std::runtime_error(join_with(failures, "\ngobblenet-ctl: "));
}

}  // namespace gobblenet::ctl
