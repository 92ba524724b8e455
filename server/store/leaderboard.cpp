#include "server/store/leaderboard.hpp"

#include "server/store/board_name.hpp"
#include "server/store/records.hpp"

namespace gobblenet::store {

Leaderboard read_leaderboard(Records& records, const Board& board, const PublicKey& asker) {
    const auto row_of = [&](const RankedScore& ranked) {
        const ScoreRow& score = ranked.score;
        return LeaderboardRow{ranked.rank,     score.name,         score.shown_points(), score.level,
                              score.unix_time, score.key == asker, score.clear_ticks()};
    };
    Leaderboard leaderboard{board, {}, {}};
    for (const RankedScore& ranked : records.best_scores(board_name(board), max_leaderboard_rows)) {
        leaderboard.rows.push_back(row_of(ranked));
    }
    if (const auto best = records.personal_best(board_name(board), asker)) leaderboard.personal_best = row_of(*best);
    return leaderboard;
}

Leaderboard read_leaderboard(const std::filesystem::path& data_dir, const Board& board, const PublicKey& asker) try {
    if (!std::filesystem::exists(database_path(data_dir))) return {board, {}, {}};
    Records records(data_dir);
    records.database().set_patience(std::chrono::milliseconds(250));
    return read_leaderboard(records, board, asker);
} catch (const std::runtime_error&) {
    return {board, {}, {}, true};
}

}  // namespace gobblenet::store
