#include "server/store/backlog.hpp"

#include <exception>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/file/whole_file.hpp"

namespace gobblenet::store {
namespace {

using Json = nlohmann::json;

constexpr std::string_view backlog_file_name = "changes-1.json";

Json score_json(const ScoreRow& score) {
    return {{"board", score.board},   {"maze", score.maze},   {"key", score.key.to_hex()},   {"name", score.name},
            {"points", score.points}, {"level", score.level}, {"unix_time", score.unix_time}};
}

ScoreRow score_from(const Json& json) {
    return {json.at("board"),    json.at("maze"),   PublicKey::from_hex(json.at("key").get<std::string>()).value(),
            json.at("name"),     json.at("points"), json.at("level"),
            json.at("unix_time")};
}

Json rule_json(const access::RuleChange& change) {
    const access::Rule& rule = change.rule;
    return {{"kind", access::name_of(rule.id.kind)},
            {"target", access::target_text(rule.id.target)},
            {"name", rule.name},
            {"reason", rule.reason},
            {"author", rule.author},
            {"unix_time", rule.unix_time},
            {"expires", rule.expires},
            {"lifted", change.lifted}};
}

access::RuleChange rule_from(const Json& json) {
    const access::RuleId id{access::rule_kind_named(json.at("kind").get<std::string>()).value(),
                            access::parse_target(json.at("target").get<std::string>()).value()};
    return {{id, json.at("name"), json.at("reason"), json.at("author"), json.at("unix_time"), json.at("expires")},
            json.at("lifted")};
}

std::string changes_text(const Changes& changes) {
    Json scores = Json::array();
    for (const auto& [run, score] : changes.scores) {
        scores.push_back({{"run", run}, {"score", score ? score_json(*score) : Json()}});
    }
    Json rules = Json::array();
    for (const auto& [id, change] : changes.rules) rules.push_back(rule_json(change));
    return Json{{"scores", scores}, {"rules", rules}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Changes changes_from(const std::string& text) {
    const Json json = Json::parse(text);
    Changes changes;
    for (const Json& entry : json.at("scores")) {
        std::optional<ScoreRow>& score = changes.scores[entry.at("run").get<std::uint64_t>()];
        if (!entry.at("score").is_null()) score = score_from(entry.at("score"));
    }
    for (const Json& entry : json.at("rules")) {
        const access::RuleChange change = rule_from(entry);
        changes.rules[change.rule.id] = change;
    }
    return changes;
}

}  // namespace

void Backlog::add(Changes newer) {
    if (newer.size() > 0) is_on_disk_ = false;
    changes_.add(std::move(newer));
}

bool Backlog::adopt_abandoned() {
    std::optional<std::filesystem::path> unreadable;
    const std::size_t before = adopted_.size();
    for (ProcessFolder& folder : ProcessFolder::claim_abandoned(parent_)) {
        const std::filesystem::path file = folder.path() / backlog_file_name;
        try {
            const auto text = read_whole_file(file);
            Changes older = text ? changes_from(*text) : Changes{};
            older.add(std::move(changes_));
            changes_ = std::move(older);
            is_on_disk_ = false;
            adopted_.push_back(std::move(folder));
        } catch (const std::exception&) {
            unreadable = file;
        }
    }
    if (unreadable) {
        throw StoreError(*unreadable, "it is damaged, or this user may not read it. Mend it, or move it away.");
    }
    return adopted_.size() > before;
}

bool Backlog::keep_on_disk() try {
    if (is_on_disk_) return true;
    if (!own_ || !std::filesystem::exists(own_->path())) own_ = ProcessFolder::make(parent_);
    write_whole_file(own_->path() / backlog_file_name, changes_text(changes_));
    remove_adopted();
    return is_on_disk_ = true;
} catch (const std::system_error&) {
    return false;
}

void Backlog::clear() {
    changes_ = {};
    is_on_disk_ = true;
    if (own_) std::exchange(own_, std::nullopt)->remove();
    remove_adopted();
}

void Backlog::remove_adopted() {
    for (ProcessFolder& folder : std::exchange(adopted_, {})) folder.remove();
}

}  // namespace gobblenet::store
