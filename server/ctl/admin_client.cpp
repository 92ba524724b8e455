#include "server/ctl/admin_client.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/text/strings.hpp"
#include "server/admin/protocol/result_text.hpp"
#include "server/ctl/admin_connection.hpp"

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

AdminConnection& choose_server(const Servers& meant, const admin::Json& request) {
    const std::set<std::string> about_the_folder{"bans",   "unban",        "mutes", "unmute",
                                                 "scores", "remove-score", "reload"};
    const bool is_for_any = about_the_folder.contains(request.value("command", "")) || request.contains("remove");
    if (meant.size() == 1 || is_for_any) return *meant.front();
    std::set<std::string> ports;
    for (const AdminConnection* server : meant) ports.insert(server->name.port());
    throw std::runtime_error("Several servers share the data folder. " +
                             (ports.size() == 1 ? "Run this in the container of one."
                                                : "Pick one with --port: " + join_with(ports, ", ") + "."));
}

// Has another server read what the command changed in the folder. Adds what is new to the failures.
void pass_on(AdminConnection& other, const std::string& command, std::vector<std::string>& failures) {
    const std::set<std::string> changes{"ban", "unban", "mute", "unmute", "allow", "moderator", "reload"};
    if (!changes.contains(command)) return;
    const auto note = [&](const std::string& failure) {
        if (std::ranges::any_of(failures, [&](const std::string& known) { return known.ends_with(failure); })) return;
        failures.push_back("Another server of this folder, on port " + other.name.port() + ": " + failure);
    };
    try {
        const std::string result = other.ask({{"command", command == "reload" ? command : "reload-bans"}});
        std::ranges::for_each(admin::failures_in(admin::Json::parse(result)), note);
    } catch (const std::runtime_error& error) {
        note(error.what());
    }
}

}  // namespace

void admin_command(const std::filesystem::path& data_dir, int port, const admin::Json& request, bool json,
                   std::ostream& out) {
    const std::string command = request.at("command");
    std::vector<AdminConnection> all = connect_to_servers(data_dir);
    AdminConnection& server = choose_server(servers_meant(all, data_dir, port), request);
    const std::string text = server.ask(json ? request : admin::for_reading(request));
    // A list holds no failures, so one that is only passed on need not be read.
    const admin::Json result = json && text.starts_with('[') ? admin::Json() : admin::Json::parse(text);
    if (json) {
        out << text << '\n';
    } else {
        admin::print_result(out, admin::for_reading(request), result);
    }
    std::vector<std::string> failures = admin::failures_in(result);
    for (AdminConnection& other : all) {
        if (&other != &server) pass_on(other, command, failures);
    }
    if (!failures.empty()) throw std::runtime_error(join_with(failures, "\ngobblenet-ctl: "));
}

std::optional<std::string> storage_problem_of(const std::filesystem::path& data_dir, int port) try {
    std::vector<AdminConnection> all = connect_to_servers(data_dir);
    AdminConnection& server = *servers_meant(all, data_dir, port).front();
    const std::string result = server.ask({{"command", "health"}}, std::chrono::seconds(2));
    return admin::Json::parse(result).value("storage_problem", "");
} catch (const std::runtime_error&) {
    return std::nullopt;
}

}  // namespace gobblenet::ctl
