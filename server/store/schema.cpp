#include "server/store/schema.hpp"

#include <array>
#include <string>

namespace gobblenet::store {
namespace {

constexpr std::int64_t application_id = 0x474F424E;  // "GOBN"

// SQLite's user_version holds the oldest schema whose servers can use the file, since they refuse a higher number.
// The table `migrations` holds the file's own.
constexpr int oldest_compatible_version = 1;

// `tallies` counts the scores with equal points, so that a rank among millions sums a few thousand rows.
constexpr const char* to_version_1 = R"sql(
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

// `scores` keeps its columns and `bans` becomes a view, so that a server of version 1 goes on saving and banning.
// `runs` finds the score that a later save of the same game replaces.
// `rule_changes` lets a server read only what others have changed. Its stamp tells a file from one that replaced it.
constexpr const char* to_version_2 = R"sql(
    CREATE TABLE migrations (version INTEGER PRIMARY KEY);
    INSERT INTO migrations VALUES (2);

    CREATE TABLE runs (
        score INTEGER PRIMARY KEY,
        run INTEGER NOT NULL UNIQUE);
    CREATE TRIGGER run_removed AFTER DELETE ON scores BEGIN
        DELETE FROM runs WHERE score = old.id;
    END;
    CREATE TRIGGER score_changed AFTER UPDATE OF board, points ON scores BEGIN
        UPDATE tallies SET count = count - 1 WHERE board = old.board AND points = old.points;
        INSERT INTO tallies VALUES (new.board, new.points, 1) ON CONFLICT DO UPDATE SET count = count + 1;
    END;

    CREATE TABLE board_mazes (
        board TEXT PRIMARY KEY,
        maze TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE rules (
        kind TEXT NOT NULL,
        target TEXT NOT NULL,
        name TEXT NOT NULL,
        reason TEXT NOT NULL,
        author TEXT NOT NULL,
        unix_time INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        PRIMARY KEY (kind, target)) WITHOUT ROWID;
    CREATE INDEX rules_by_expiry ON rules (expires) WHERE expires > 0;
    INSERT INTO rules SELECT 'ban', target, note, '', '', unix_time, 0 FROM bans ORDER BY target;
    DROP TABLE bans;
    CREATE VIEW bans (target, note, unix_time) AS
        SELECT target, name, unix_time FROM rules
        WHERE kind = 'ban' AND (expires = 0 OR expires > CAST(strftime('%s') AS INTEGER));
    CREATE TRIGGER ban_added INSTEAD OF INSERT ON bans BEGIN
        REPLACE INTO rules VALUES ('ban', new.target, new.note, '', '', new.unix_time, 0);
    END;
    CREATE TRIGGER ban_removed INSTEAD OF DELETE ON bans BEGIN
        DELETE FROM rules WHERE kind = 'ban' AND target = old.target;
    END;

    CREATE TABLE rule_changes (
        revision INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        target TEXT NOT NULL,
        stamp INTEGER NOT NULL DEFAULT (random()));
    INSERT INTO rule_changes (kind, target) VALUES ('', '');
    CREATE TRIGGER rule_added AFTER INSERT ON rules BEGIN
        INSERT INTO rule_changes (kind, target) VALUES (new.kind, new.target);
    END;
    CREATE TRIGGER rule_removed AFTER DELETE ON rules BEGIN
        INSERT INTO rule_changes (kind, target) VALUES (old.kind, old.target);
    END;
    CREATE TRIGGER rule_changed AFTER UPDATE ON rules BEGIN
        INSERT INTO rule_changes (kind, target) VALUES (old.kind, old.target), (new.kind, new.target);
    END;
    CREATE TRIGGER old_changes_forgotten AFTER INSERT ON rule_changes BEGIN
        DELETE FROM rule_changes WHERE revision < new.revision - 1000;
    END;
)sql";

constexpr std::array<const char*, schema_version> migrations{to_version_1, to_version_2};

}  // namespace

int version_of(Database& database) {
    if (database.number("SELECT count(*) FROM sqlite_master") == 0) return 0;
    const std::int64_t version = database.number("PRAGMA user_version");
    if (database.number("PRAGMA application_id") != application_id || version < 1) {
        throw StoreError(database.file(), "it is another program's database. Move it away.");
    }
    if (version > schema_version) {
        throw StoreError(database.file(), "a newer Gobblenet wrote it (schema " + std::to_string(version) +
                                              "; this one reads " + std::to_string(schema_version) +
                                              "). Upgrade, or use another data folder.");
    }
    if (database.number("SELECT 1 FROM sqlite_master WHERE name = 'migrations'") == 0) return static_cast<int>(version);
    return static_cast<int>(database.number("SELECT max(version) FROM migrations"));
}

void migrate(Database& database) {
    for (int version = version_of(database); version < schema_version; ++version) {
        database.run_script(migrations.at(version));
        database.run("PRAGMA application_id = " + std::to_string(application_id));
        database.run("PRAGMA user_version = " + std::to_string(oldest_compatible_version));
    }
}

}  // namespace gobblenet::store
