#include "server/ctl/network_commands.hpp"

#include <stdexcept>

#include "common/socket/resolver.hpp"
#include "common/socket/survey.hpp"
#include "server/admin/protocol/table.hpp"

namespace gobblenet::ctl {
namespace {

constexpr std::chrono::milliseconds question_interval{200};
constexpr int health_questions = 15;
constexpr int discovery_questions = 4;

admin::Json server_json(const FoundServer& server) {
    return {{"name", server.info.name},
            {"address", server.address.ip.to_string()},
            {"port", server.address.port},
            {"players", server.info.players},
            {"mode", server.info.mode},
            {"rooms", server.info.rooms},
            {"password", server.info.needs_password},
            {"ping_ms", std::chrono::round<std::chrono::milliseconds>(server.ping).count()}};
}

}  // namespace

void health_command(const HostAndPort& server, const std::optional<std::string>& storage_problem, bool json,
                    std::ostream& out) {
    const Resolved resolved = look_up(server).get();
    if (resolved.addresses.empty()) throw std::runtime_error(resolved.error);
    Survey survey;
    for (int i = 0; i < health_questions; ++i) {
        survey.ask(resolved.addresses);
        const auto answers = survey.listen_until(std::chrono::steady_clock::now() + question_interval);
        if (answers.empty()) continue;
        if (storage_problem ? !storage_problem->empty() : !answers.front().info.storage_ok) {
            throw std::runtime_error("The server answers, but its storage does not work: " +
                                     storage_problem.value_or("its log says why."));
        }
        const admin::Json answer = server_json(answers.front());
        if (json) {
            out << admin::json_text(answer) << '\n';
        } else {
            out << "ok: " << answer["name"] << " at " << answers.front().address.to_string() << "; players "
                << answer["players"] << ", rooms " << answer["rooms"] << ", ping " << answer["ping_ms"] << " ms, "
                << (answers.front().info.needs_password ? "with a password" : "no password") << '\n';
        }
        return;
    }
    throw std::runtime_error("No answer from " + server.to_string() +
                             ". Check the address, that the server is running, and that its UDP port is open.");
}

void discover_command(bool json, std::ostream& out) {
    Survey survey;
    std::vector<FoundServer> servers;
    for (int i = 0; i < discovery_questions; ++i) {
        survey.ask(lan_targets());
        const Time until = std::chrono::steady_clock::now() + question_interval;
        while (std::chrono::steady_clock::now() < until) {
            for (const FoundServer& answer : survey.listen_until(until)) merge_answer(servers, answer);
        }
    }
    admin::Json list = admin::Json::array();
    for (const FoundServer& server : servers) list.push_back(server_json(server));
    if (json) {
        out << admin::json_text(list) << '\n';
    } else {
        std::vector<std::string> searched{"this machine"};
        for (const Subnet& network : searched_networks()) searched.push_back(network.to_string());
        admin::print_table(out, list, {"address", "port", "mode", "players", "password", "ping_ms", "name"},
                           "No games found on " + join_with(searched, ", ") +
                               ". A firewall on the host can block UDP ports 19800 to 19807, and guest Wi-Fi often "
                               "keeps its devices apart.");
    }
}

}  // namespace gobblenet::ctl
