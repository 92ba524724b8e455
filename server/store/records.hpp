// Scores and bans, in DATA-DIR/gobblenet.sqlite. Every call waits for the disk and may throw StoreError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/rooms/services.hpp"
#include "server/store/database.hpp"

namespace gobblenet::store {

struct RankedScore {
    std::int64_t id = 0;
    int rank = 0;  // Equal points share one.
    std::int64_t unix_time = 0;
    rooms::Score score;
};

struct Ban {
    std::string target;  // A public key in hex, or an Ip::origin().
    std::string note;    // Who it was.
    std::int64_t unix_time = 0;
};

// As the database and gobblenet-ctl name it: "classic/arcade/1" (one runner), or "tag/retro".
std::string board_name(const Board& board);
std::vector<Board> all_boards();

std::int64_t unix_time_now();

class Records {
public:
    // Makes the file if there is none. One that is damaged, foreign or newer is left as it is.
    explicit Records(const std::filesystem::path& data_dir);

    // All or none.
    std::vector<rooms::StoredScore> add_scores(std::span<const rooms::Score> scores);
    bool rename_score(std::int64_t id, const std::string& name);
    bool remove_score(std::int64_t id);

    std::vector<RankedScore> best_scores(const Board& board, int limit);
    std::optional<RankedScore> personal_best(const Board& board, const PublicKey& key);

    void add_ban(const Ban& ban);
    void remove_ban(const std::string& target);
    std::vector<Ban> bans();

private:
    bool needs_schema();
    int rank_of(const Board& board, int points);

    Database database_;
};

}  // namespace gobblenet::store
