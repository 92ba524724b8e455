#include "server/admin/protocol/result_text.hpp"

#include <algorithm>

#include "server/admin/protocol/table.hpp"

namespace gobblenet::admin {
namespace {

constexpr std::size_t rules_for_reading = 1'000;

void shorten_keys(Json& rows) {
    constexpr std::size_t shown_digits = 16;
    for (Json& row : rows) row["key"] = row["key"].get<std::string>().substr(0, shown_digits);
}

// Columns that are empty in every row are left out.
std::vector<std::string> filled(const Json& rows, std::vector<std::string> fields) {
    std::erase_if(fields, [&](const std::string& field) {
        return std::ranges::all_of(rows, [&](const Json& row) {
            const auto cell = row.find(field);
            return cell == row.end() || cell->is_null() || (cell->is_string() && cell->get<std::string>().empty());
        });
    });
    return fields;
}

void print_status(std::ostream& out, Json status) {
    Json server = Json::array({status});
    shorten_keys(server);
    print_table(
        out, server,
        {"version", "key", "uptime_seconds", "clients", "players", "spectators", "draining", "storage_ok", "name"}, "");
    if (status.contains("storage_problem")) out << "Storage: " << status["storage_problem"].get<std::string>() << '\n';
    out << '\n';
    print_table(out, status["rooms"], {"mode", "rules", "players", "seats", "spectators", "playing", "name"},
                "No rooms.");
    out << '\n';
    shorten_keys(status["connections"]);
    print_table(out, status["connections"], {"key", "address", "ping_ms", "seated", "room", "name"},
                "Nobody is connected.");
}

void print_rules(std::ostream& out, const Json& rules, std::string_view if_empty) {
    print_table(out, rules, filled(rules, {"unix_time", "until", "target", "name", "by", "reason"}), if_empty);
}

void print_sanctions(std::ostream& out, const Json& request, const Json& rules) {
    const char* if_none = request["command"] == "bans" ? "Nobody is banned." : "Nobody is muted.";
    print_rules(out, rules, request.contains("target") ? "None fits." : if_none);
    if (rules.size() == request.value("limit", std::size_t{0}) && !rules.empty()) {
        out << "These are the newest " << rules.size() << ". Give WHO, a larger --limit, or --json, to see others.\n";
    }
}

void print_allow_list(std::ostream& out, Json list) {
    out << (list["on"] ? "The allow-list is on.\n" : "The allow-list is off; --allow-list turns it on.\n");
    print_rules(out, list["allowed"], "Nobody is on it.");
    if (list["knocks"].empty()) return;
    out << "\nTurned away; `allow KEY` admits one:\n";
    shorten_keys(list["knocks"]);
    print_table(out, list["knocks"], {"unix_time", "key", "address"}, "");
}

}  // namespace

Json for_reading(Json request) {
    const bool lists_rules = request["command"] == "bans" || request["command"] == "mutes";
    if (lists_rules && !request.contains("limit")) request["limit"] = rules_for_reading;
    return request;
}

void print_result(std::ostream& out, const Json& request, const Json& result) {
    const std::string command = request.at("command");
    if (result.contains("message")) {
        out << result["message"].get<std::string>() << '\n';
    } else if (command == "status") {
        print_status(out, result);
    } else if (command == "scores") {
        print_table(out, result,
                    filled(result, {"id", "board", "maze", "rank", "points", "seconds", "level", "unix_time", "name"}),
                    "No scores.");
    } else if (command == "chat") {
        print_table(out, result, {"channel", "name", "text"}, "Nothing has been said there.");
    } else if (command == "allow") {
        print_allow_list(out, result);
    } else if (command == "moderator") {
        print_rules(out, result, "There are no moderators.");
    } else {
        print_sanctions(out, request, result);
    }
}

std::vector<std::string> failures_in(const Json& result) {
    return result.is_object() ? result.value("refused", std::vector<std::string>()) : std::vector<std::string>();
}

}  // namespace gobblenet::admin
