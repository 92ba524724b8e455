// Who played in a replay, and how they did. The last snapshot cannot tell: whoever leaves takes their score along.
#pragma once

#include <string>
#include <vector>

#include "common/replay/replay.hpp"

namespace gobblenet::inline replay {

struct Credit {
    std::string name;
    bool bot = false;
    int score = 0;  // When they left, or at the end. Someone who came back has their best.
    int rounds_won = 0;
    bool left = false;
    bool won = false;
    bool operator==(const Credit&) const = default;
};

// Best first. Throws ReplayError if a chunk that it needs is not valid.
std::vector<Credit> credits_of(const Replay& replay);

}  // namespace gobblenet::inline replay
