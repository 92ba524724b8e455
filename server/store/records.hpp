// Scores and rules, in DATA-DIR/gobblenet.sqlite. Every call waits for the disk and may throw StoreError.
// A file of an earlier version is read as it is, and migrated by the first write.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/access/rule.hpp"
#include "server/rooms/services.hpp"
#include "server/store/database.hpp"

namespace gobblenet::store {

struct ScoreRow {
    std::string board;  // A board_name.
    std::string maze;   // Its name, unless it is the default.
    PublicKey key;
    std::string name;
    int points = 0;  // On a board by time it is minus the ticks, so that more is better on every board.
    int level = 1;
    std::int64_t unix_time = 0;

    int shown_points() const { return std::max(points, 0); }
    Tick clear_ticks() const { return std::max(-points, 0); }
};

struct RankedScore {
    std::int64_t id = 0;
    int rank = 0;  // Equal points share one.
    ScoreRow score;
};

// Writing the same changes twice does no harm.
struct Changes {
    std::map<std::uint64_t, std::optional<ScoreRow>> scores;  // By Score::run. Empty removes the run's score.
    std::map<access::RuleId, access::RuleChange> rules;

    std::size_t size() const { return scores.size() + rules.size(); }

    // The newer ones win.
    void add(Changes newer);
};

// How far someone has read the rules.
struct RuleRevision {
    std::int64_t number = 0;
    std::int64_t stamp = 0;
};

struct RuleNews {
    RuleRevision revision;
    std::optional<std::vector<access::Rule>> all;  // If the changes cannot be told.
    std::vector<access::RuleChange> changes;
};

std::filesystem::path database_path(const std::filesystem::path& data_dir);

class Records {
public:
    // Makes the file if there is none. One that is damaged, foreign or newer is left as it is.
    explicit Records(const std::filesystem::path& data_dir) : database_(database_path(data_dir)) {}

    Database& database() { return database_; }

    // All or none. Gives the scores by their runs.
    std::map<std::uint64_t, rooms::StoredScore> write(const Changes& changes);

    // Throws as a write would.
    void check_writable();

    bool remove_score(std::int64_t id);
    std::int64_t remove_scores_of(const PublicKey& key);  // Gives their number.

    // Those that have a score, each with the name of its maze.
    std::map<std::string, std::string> boards();
    std::vector<RankedScore> best_scores(const std::string& board, int limit);
    std::optional<RankedScore> personal_best(const std::string& board, const PublicKey& key);

    RuleNews rules_since(const RuleRevision& known);

private:
    void change(const std::function<void()>& work);
    std::vector<std::string> board_names();
    rooms::StoredScore write_score(std::int64_t run, const ScoreRow& score);
    void write_rule(const access::RuleChange& change);
    int rank_of(const std::string& board, int points);

    Database database_;
};

}  // namespace gobblenet::store
