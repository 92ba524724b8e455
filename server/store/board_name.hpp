// Leaderboards as the database and gobblenet-ctl name them.
#pragma once

#include <string>
#include <vector>

#include "common/lobby/lobby.hpp"

namespace gobblenet::store {

// "classic/arcade/1" (one runner) or "tag/retro"; then "/v2" if the mode's scoring has changed, "/time" for a board by
// time, "/maze-HASH" for a maze other than the default, and "/programs".
std::string board_name(const Board& board);

// Those of the default mazes, which exist before anyone has played.
std::vector<std::string> standard_board_names();

}  // namespace gobblenet::store
