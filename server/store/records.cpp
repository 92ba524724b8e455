#include "server/store/records.hpp"

#include <algorithm>
#include <chrono>

namespace gobblenet::store {
namespace {

constexpr std::int64_t application_id = 0x474F424E;  // "GOBN"
constexpr std::int64_t schema_version = 1;

// `tallies` counts the scores with equal points, so that a rank among millions sums a few thousand rows.
constexpr const char* schema = R"sql(
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        points INTEGER NOT NULL,
        level INTEGER NOT NULL,
        unix_time INTEGER NOT NULL);
    CREATE INDEX scores_by_board ON scores (board, points DESC);
    CREATE INDEX scores_by_key ON scores (board, key, points DESC);

    CREATE TABLE tallies (
        board TEXT NOT NULL,
        points INTEGER NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (board, points)) WITHOUT ROWID;
    CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
        INSERT INTO tallies VALUES (new.board, new.points, 1) ON CONFLICT DO UPDATE SET count = count + 1;
    END;
    CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
        UPDATE tallies SET count = count - 1 WHERE board = old.board AND points = old.points;
    END;

    CREATE TABLE bans (
        target TEXT PRIMARY KEY,
        note TEXT NOT NULL,
        unix_time INTEGER NOT NULL);
)sql";

constexpr std::string_view select_scores =
    "SELECT id, unix_time, key, name, points, level FROM scores WHERE board = ?1";

RankedScore score_in(const Database::Row& row, const Board& board) {
    const PublicKey key = PublicKey::from_hex(row.text(2)).value_or(PublicKey{});
    return {row.number(0), 0, row.number(1), {board, key, row.text(3), row.small_number(4), row.small_number(5)}};
}

}  // namespace

std::string board_name(const Board& board) {
    std::string name(mode_names.at(static_cast<std::size_t>(board.mode)));
    name += '/';
    name += rule_set_names.at(static_cast<std::size_t>(board.rule_set));
    return board.runners == 0 ? name : name + '/' + std::to_string(board.runners);
}

std::vector<Board> all_boards() {
    constexpr int most_runners = 4;
    std::vector<Board> boards;
    for (std::size_t i = 0; i < rule_set_names.size(); ++i) {
        const auto rule_set = static_cast<RuleSet>(i);
        for (int runners = 1; runners <= most_runners; ++runners) boards.push_back({Mode::classic, rule_set, runners});
        for (const Mode mode : {Mode::tag, Mode::royale}) boards.push_back({mode, rule_set, 0});
    }
    return boards;
}

std::int64_t unix_time_now() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds(1);
}

Records::Records(const std::filesystem::path& data_dir) : database_(data_dir / "gobblenet.sqlite") {
    if (!needs_schema()) return;
    database_.transaction([this] {
        if (!needs_schema()) return;  // Another server got there first.
        database_.run_script(schema);
        database_.run("PRAGMA application_id = " + std::to_string(application_id));
        database_.run("PRAGMA user_version = " + std::to_string(schema_version));
    });
}

bool Records::needs_schema() {
    if (database_.number("SELECT count(*) FROM sqlite_master") == 0) return true;
    if (database_.number("PRAGMA application_id") != application_id) {
        throw StoreError(database_.file(), "it is another program's database. Move it away.");
    }
    if (const std::int64_t version = database_.number("PRAGMA user_version"); version > schema_version) {
        throw StoreError(database_.file(), "a newer Gobblenet wrote it (schema " + std::to_string(version) +
                                               "; this one reads " + std::to_string(schema_version) +
                                               "). Upgrade, or use another data folder.");
    }
    return false;
}

int Records::rank_of(const Board& board, int points) {
    return 1 + static_cast<int>(database_.number("SELECT sum(count) FROM tallies WHERE board = ?1 AND points > ?2",
                                                 {board_name(board), points}));
}

std::vector<rooms::StoredScore> Records::add_scores(std::span<const rooms::Score> scores) {
    std::vector<rooms::StoredScore> stored;
    database_.transaction([&] {
        for (const rooms::Score& score : scores) {
            const std::string board = board_name(score.board);
            const std::string key = score.key.to_hex();
            const bool beaten =
                database_.number("SELECT 1 FROM scores WHERE board = ?1 AND key = ?2 AND points >= ?3 LIMIT 1",
                                 {board, key, score.points}) != 0;
            const std::int64_t id =
                database_.number("INSERT INTO scores VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
                                 {board, key, score.name, score.points, score.level, unix_time_now()});
            stored.push_back({id, 0, !beaten});
        }
        for (std::size_t i = 0; i < scores.size(); ++i) stored[i].rank = rank_of(scores[i].board, scores[i].points);
    });
    return stored;
}

bool Records::rename_score(std::int64_t id, const std::string& name) {
    return database_.number("UPDATE scores SET name = ?2 WHERE id = ?1 RETURNING 1", {id, name}) != 0;
}

bool Records::remove_score(std::int64_t id) {
    return database_.number("DELETE FROM scores WHERE id = ?1 RETURNING 1", {id}) != 0;
}

std::vector<RankedScore> Records::best_scores(const Board& board, int limit) {
    std::vector<RankedScore> best;
    database_.run(std::string(select_scores) + " ORDER BY points DESC, id LIMIT ?2", {board_name(board), limit},
                  [&](const Database::Row& row) {
                      RankedScore ranked = score_in(row, board);
                      const bool tied = !best.empty() && best.back().score.points == ranked.score.points;
                      ranked.rank = tied ? best.back().rank : static_cast<int>(best.size()) + 1;
                      best.push_back(std::move(ranked));
                  });
    return best;
}

std::optional<RankedScore> Records::personal_best(const Board& board, const PublicKey& key) {
    std::optional<RankedScore> best;
    database_.run(std::string(select_scores) + " AND key = ?2 ORDER BY points DESC, id LIMIT 1",
                  {board_name(board), key.to_hex()}, [&](const Database::Row& row) { best = score_in(row, board); });
    if (best) best->rank = rank_of(board, best->score.points);
    return best;
}

void Records::add_ban(const Ban& ban) {
    database_.run("INSERT OR REPLACE INTO bans VALUES (?1, ?2, ?3)", {ban.target, ban.note, ban.unix_time});
}

void Records::remove_ban(const std::string& target) {
    database_.run("DELETE FROM bans WHERE target = ?1", {target});
}

std::vector<Ban> Records::bans() {
    std::vector<Ban> bans;
    database_.run("SELECT target, note, unix_time FROM bans ORDER BY unix_time", {},
                  [&](const Database::Row& row) { bans.push_back({row.text(0), row.text(1), row.number(2)}); });
    return bans;
}

}  // namespace gobblenet::store
