#include "server/store/records.hpp"

#include <utility>

#include "server/access/time_text.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/schema.hpp"

namespace gobblenet::store {
namespace {

constexpr std::string_view select_scores =
    "SELECT id, key, name, points, level, unix_time FROM scores WHERE board = ?1";

RankedScore score_in(const Database::Row& row, const std::string& board) {
    const PublicKey key = PublicKey::from_hex(row.text(1)).value_or(PublicKey{});
    return {row.number(0), 0, {board, {}, key, row.text(2), row.small_number(3), row.small_number(4), row.number(5)}};
}

// The columns of the table `rules`.
std::optional<access::Rule> rule_in(const Database::Row& row) {
    const auto kind = access::rule_kind_named(row.text(0));
    const auto target = access::parse_target(row.text(1));
    if (!kind || !target) return std::nullopt;
    return access::Rule{{*kind, *target}, row.text(2), row.text(3), row.text(4), row.number(5), row.number(6)};
}

std::vector<access::Rule> all_rules(Database& database, int version) {
    std::vector<access::Rule> rules;
    if (version == 0) return rules;
    database.run(version == 1 ? "SELECT 'ban', target, note, '', '', unix_time, 0 FROM bans" : "SELECT * FROM rules",
                 {}, [&](const Database::Row& row) {
                     if (auto rule = rule_in(row)) rules.push_back(*std::move(rule));
                 });
    return rules;
}

std::vector<access::RuleChange> rule_changes_after(Database& database, std::int64_t revision) {
    std::vector<access::RuleChange> changes;
    database.run(
        "SELECT kind, target, name, reason, author, unix_time, expires, expires IS NULL "
        "FROM rule_changes LEFT JOIN rules USING (kind, target) WHERE revision > ?1",
        {revision}, [&](const Database::Row& row) {
            if (auto rule = rule_in(row)) changes.push_back({*std::move(rule), row.number(7) != 0});
        });
    return changes;
}

}  // namespace

void Changes::add(Changes newer) {
    for (auto& [run, score] : newer.scores) scores.insert_or_assign(run, std::move(score));
    for (auto& [id, change] : newer.rules) rules.insert_or_assign(id, std::move(change));
}

std::filesystem::path database_path(const std::filesystem::path& data_dir) {
    return data_dir / database_file_name;
}

void Records::change(const std::function<void()>& work) {
    database_.transaction([&] {
        migrate(database_);
        work();
    });
}

void Records::check_writable() {
    if (version_of(database_) < schema_version) {
        change([] {});
    } else {
        database_.rehearse([this] { database_.run("PRAGMA user_version = " + std::to_string(schema_version)); });
    }
}

std::map<std::uint64_t, rooms::StoredScore> Records::write(const Changes& changes) {
    std::map<std::uint64_t, rooms::StoredScore> stored;
    change([&] {
        for (const auto& [run, score] : changes.scores) {
            const auto signed_run = static_cast<std::int64_t>(run);
            if (score) {
                stored[run] = write_score(signed_run, *score);
            } else {
                database_.run("DELETE FROM scores WHERE id = (SELECT score FROM runs WHERE run = ?1)", {signed_run});
            }
        }
        for (auto& [run, result] : stored) {
            const ScoreRow& score = *changes.scores.at(run);
            result.rank = rank_of(score.board, score.points);
        }
        for (const auto& [id, rule] : changes.rules) write_rule(rule);
        database_.run("DELETE FROM rules WHERE expires > 0 AND expires <= ?1", {access::unix_time_now()});
    });
    return stored;
}

rooms::StoredScore Records::write_score(std::int64_t run, const ScoreRow& score) {
    const std::string key = score.key.to_hex();
    std::int64_t id = database_.number("SELECT score FROM runs WHERE run = ?1", {run});
    std::vector<Database::Value> values{score.board, key, score.name, score.points, score.level, score.unix_time};
    if (id == 0) {
        id = database_.number("INSERT INTO scores VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) RETURNING id", values);
        database_.run("INSERT INTO runs VALUES (?1, ?2)", {id, run});
    } else {
        values.emplace_back(id);
        database_.run(
            "UPDATE scores SET (board, key, name, points, level, unix_time) = (?1, ?2, ?3, ?4, ?5, ?6) WHERE id = ?7",
            values);
    }
    if (!score.maze.empty()) database_.run("REPLACE INTO board_mazes VALUES (?1, ?2)", {score.board, score.maze});
    const bool beaten =
        database_.number("SELECT 1 FROM scores WHERE board = ?1 AND key = ?2 AND points >= ?3 AND id != ?4 LIMIT 1",
                         {score.board, key, score.points, id}) != 0;
    return {.id = id, .rank = 0, .personal_best = !beaten};
}

void Records::write_rule(const access::RuleChange& change) {
    const access::Rule& rule = change.rule;
    const std::string kind = access::name_of(rule.id.kind);
    const std::string target = access::target_text(rule.id.target);
    if (change.lifted) {
        database_.run("DELETE FROM rules WHERE kind = ?1 AND target = ?2", {kind, target});
    } else {
        database_.run("REPLACE INTO rules VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                      {kind, target, rule.name, rule.reason, rule.author, rule.unix_time, rule.expires});
    }
}

int Records::rank_of(const std::string& board, int points) {
    return 1 + static_cast<int>(database_.number("SELECT sum(count) FROM tallies WHERE board = ?1 AND points > ?2",
                                                 {board, points}));
}

bool Records::remove_score(std::int64_t id) {
    bool found = false;
    change([&] { found = database_.number("DELETE FROM scores WHERE id = ?1 RETURNING 1", {id}) != 0; });
    return found;
}

std::int64_t Records::remove_scores_of(const PublicKey& key) {
    std::int64_t count = 0;
    change([&] {
        for (const std::string& board : board_names()) {
            database_.run("DELETE FROM scores WHERE board = ?1 AND key = ?2", {board, key.to_hex()});
            count += database_.number("SELECT changes()");
        }
    });
    return count;
}

// Steps from board to board in the index, where DISTINCT would read every score.
std::vector<std::string> Records::board_names() {
    std::vector<std::string> names;
    database_.run(
        "WITH RECURSIVE boards (name) AS (SELECT min(board) FROM scores UNION ALL "
        "SELECT (SELECT min(board) FROM scores WHERE board > boards.name) FROM boards WHERE name IS NOT NULL) "
        "SELECT name FROM boards WHERE name IS NOT NULL",
        {}, [&](const Database::Row& row) { names.push_back(row.text(0)); });
    return names;
}

std::map<std::string, std::string> Records::boards() {
    std::map<std::string, std::string> mazes;
    const int version = version_of(database_);
    if (version == 0) return mazes;
    for (const std::string& name : board_names()) mazes[name];
    if (version == 1) return mazes;
    database_.run("SELECT board, maze FROM board_mazes", {}, [&](const Database::Row& row) {
        if (const auto board = mazes.find(row.text(0)); board != mazes.end()) board->second = row.text(1);
    });
    return mazes;
}

std::vector<RankedScore> Records::best_scores(const std::string& board, int limit) {
    std::vector<RankedScore> best;
    if (version_of(database_) == 0) return best;
    database_.run(std::string(select_scores) + " ORDER BY points DESC, id LIMIT ?2", {board, limit},
                  [&](const Database::Row& row) {
                      RankedScore ranked = score_in(row, board);
                      const bool tied = !best.empty() && best.back().score.points == ranked.score.points;
                      ranked.rank = tied ? best.back().rank : static_cast<int>(best.size()) + 1;
                      best.push_back(std::move(ranked));
                  });
    return best;
}

std::optional<RankedScore> Records::personal_best(const std::string& board, const PublicKey& key) {
    std::optional<RankedScore> best;
    if (version_of(database_) == 0) return best;
    database_.run(std::string(select_scores) + " AND key = ?2 ORDER BY points DESC, id LIMIT 1", {board, key.to_hex()},
                  [&](const Database::Row& row) { best = score_in(row, board); });
    if (best) best->rank = rank_of(board, best->score.points);
    return best;
}

RuleNews Records::rules_since(const RuleRevision& known) {
    RuleNews news;
    database_.snapshot([&] {
        const int version = version_of(database_);
        if (version >= 2) {
            database_.run("SELECT revision, stamp FROM rule_changes ORDER BY revision DESC LIMIT 1", {},
                          [&](const Database::Row& row) { news.revision = {row.number(0), row.number(1)}; });
            if (database_.number("SELECT 1 FROM rule_changes WHERE revision = ?1 AND stamp = ?2",
                                 {known.number, known.stamp}) != 0) {
                news.changes = rule_changes_after(database_, known.number);
                return;
            }
        }
        news.all = all_rules(database_, version);
    });
    return news;
}

}  // namespace gobblenet::store
