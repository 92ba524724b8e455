// Series of seeded matches between bots, and the figures that come out of them.
#pragma once

#include <vector>

#include "tests/bench/bot_match.hpp"

namespace gobblenet {

struct Seeds {
    int first = 1;
    int count = 1;
};

// The value below which this share of them lies; 0 if there are none.
double quantile(std::vector<double> values, double share);

inline double median(const std::vector<double>& values) {
    return quantile(values, 0.5);
}

// Makes the players of the match with this seed.
using Party = std::function<std::vector<Player>(std::uint64_t seed)>;

Party party_of(const std::vector<Skill>& skills);

struct ClassicFigures {
    std::vector<double> scores;  // Of seat 0, by game.
    std::vector<double> levels;
    int flawless_first_levels = 0;
    int survivals = 0;  // Games that got past the last level.
    int stalls = 0;     // Games stopped at the time limit.
};

// A game is stopped when it has cleared `last_level`, or has spent ten minutes on one level.
ClassicFigures try_classic(const GameSettings& settings, const Party& party, Seeds seeds, int last_level);

struct ContestFigures {
    std::array<double, max_seats> win_shares{};  // A shared win is divided.
    std::array<double, max_seats> mean_scores{};
    std::vector<double> match_seconds;
    std::vector<double> run_seconds;    // tag: runs that ended before the match did.
    std::vector<double> round_seconds;  // royale
    int timed_out = 0;                  // Of the runs, or of the rounds.
};

// Tag or royale, each match to its end.
ContestFigures try_contest(const GameSettings& settings, const Party& party, Seeds seeds,
                           const std::shared_ptr<const Maze>& maze = nullptr);

}  // namespace gobblenet
