// The best max_leaderboard_rows of a board, and the best made with the asker's key.
#pragma once

#include <filesystem>

#include "common/lobby/lobby.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::store {

class Records;

// Throws StoreError.
Leaderboard read_leaderboard(Records& records, const Board& board, const PublicKey& asker);

// Needs no server and changes nothing. It waits only briefly for a lock, and trouble sets `unavailable`.
Leaderboard read_leaderboard(const std::filesystem::path& data_dir, const Board& board, const PublicKey& asker);

}  // namespace gobblenet::store
