#include <array>
#include <stdexcept>
#include <utility>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/access/time_text.hpp"
#include "server/admin/commands/commands.hpp"
#include "server/admin/commands/reports.hpp"

namespace gobblenet::admin {
namespace {

// Gives what was read, or adds to the failures.
std::string reread_rules(const Admin& admin, std::vector<std::string>& failures) {
    if (const std::string problem = admin.check_storage(); !problem.empty()) {
        failures.push_back(problem);
        return "The bans stay as they were.";
    }
    const access::RuleIndex& rules = admin.host().storage().rules();
    return "Reloaded " + counted(rules.select(access::RuleKind::ban, access::unix_time_now(), 0).count, "ban") + ".";
}

}  // namespace

Json status(Admin& admin, const Json& /*request*/) {
    const auto [report, clients] =
        admin.on_tick_thread([](host::ServerHost& host) { return std::pair(host.report(), host.game().clients()); });
    Json data = status_json(report);
    data["key"] = admin.host().key().to_hex();
    if (!report.storage.problem.empty()) data["storage_problem"] = report.storage.problem;
    Json& list = data["connections"] = Json::array();
    for (const rooms::ClientStatus& client : clients) {
        list.push_back({{"name", join_with(client.names, " + ")},
                        {"key", client.peer.key.to_hex()},
                        {"address", client.peer.address.to_string()},
                        {"room", client.room},
                        {"seated", client.seated},
                        {"ping_ms", client.round_trip / std::chrono::milliseconds(1)}});
    }
    return data;
}

Json health(Admin& admin, const Json& /*request*/) {
    admin.host().storage().check_and_wait(std::chrono::milliseconds(1'500));
    return {{"storage_problem", admin.host().storage_status().problem}};
}

Json chat(Admin& admin, const Json& request) {
    constexpr std::array channel_names{"room", "spectators", "event", "server"};
    const std::string room = request.at("target");
    const auto lines = admin.on_tick_thread([room](host::ServerHost& host) { return host.game().recent_chat(room); });
    if (!lines) throw std::runtime_error("No room is called '" + printable(room) + "'. `status` lists them.");
    Json list = Json::array();
    for (const ChatLine& line : *lines) {
        list.push_back({{"channel", channel_names.at(static_cast<std::size_t>(line.channel))},
                        {"name", line.name},
                        {"text", line.text}});
    }
    return list;
}

Json say(Admin& admin, const Json& request) {
    const std::string text = request.at("target");
    if (!admin.on_tick_thread([text](host::ServerHost& host) { return host.game().say(text); })) {
        throw std::runtime_error("A line is 1 to " + std::to_string(max_chat_length) + " characters of plain UTF-8.");
    }
    return admin.done("Said \"" + text + "\".");
}

Json drain(Admin& admin, const Json& request) {
    const bool cancel = request.value("cancel", false);
    std::optional<std::chrono::seconds> within;
    if (request.contains("within")) within = access::parse_duration(request.value("within", ""));
    admin.on_tick_thread([cancel, within](host::ServerHost& host) {
        cancel ? host.cancel_drain() : host.drain(within);
        return true;
    });
    if (cancel) return admin.done("No longer draining.");
    return admin.done("Draining: nobody new may join, and the server stops when its last match ends" +
                      (within ? ", or in " + access::duration_text(*within) + "." : "."));
}

// Trouble with the database, or with one maze, does not keep the rest from being read.
Json reload(Admin& admin, const Json& /*request*/) {
    std::vector<std::string> failures;
    std::string text = reread_rules(admin, failures) + ' ';
    try {
        text += admin.reload([&](const std::string& line) { failures.push_back(line); });
    } catch (const std::runtime_error& error) {
        failures.emplace_back(error.what());
        text += "The settings and the mazes stay as they were.";
    }
    return admin.done(text, failures);
}

Json reload_rules(Admin& admin, const Json& /*request*/) {
    const std::string problem = admin.check_storage();
    return {{"refused", std::vector(problem.empty() ? 0 : 1, problem)}};
}

}  // namespace gobblenet::admin
