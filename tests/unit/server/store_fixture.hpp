#pragma once

#include <gmock/gmock.h>

#include "server/store/board_name.hpp"
#include "server/store/records.hpp"
#include "tests/support/lossy_link.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {

inline PublicKey key_of(int player) {
    return test_identity(player).public_key();
}

inline store::ScoreRow score_by(int player, int points, const Board& board = {}) {
    return {store::board_name(board), {}, key_of(player), "Player " + std::to_string(player), points};
}

inline access::Rule ban_on(const std::string& target) {
    return {{access::RuleKind::ban, access::parse_target(target).value()}};
}

struct StoreFixture : testing::Test {
    rooms::StoredScore add(const store::ScoreRow& score, std::uint64_t run = secure_random()) const {
        return store::Records(folder.path()).write({{{run, score}}, {}}).at(run);
    }

    void write_rule(const access::Rule& rule, bool lifted = false) const {
        store::Records(folder.path()).write({{}, {{rule.id, {rule, lifted}}}});
    }

    std::vector<int> points_stored(const Board& board = {}) const {
        std::vector<int> points;
        for (const auto& row : store::Records(folder.path()).best_scores(store::board_name(board), 1'000)) {
            points.push_back(row.score.points);
        }
        return points;
    }

    std::vector<access::Rule> rules_stored() const { return store::Records(folder.path()).rules_since({}).all.value(); }

    TemporaryFolder folder;
    std::filesystem::path file = store::database_path(folder.path());
};

}  // namespace gobblenet
