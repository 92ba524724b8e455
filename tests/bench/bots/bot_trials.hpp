// Series of seeded matches between bots, and the figures that come out of them.
#pragma once

#include <vector>

#include "tests/bench/bots/bot_match.hpp"

namespace gobblenet {

struct Seeds {
    int first = 1;
    int count = 1;
};

inline constexpr int usual_matches = 400;

// Hands out each seed once, so that pooled matches are independent.
class SeedDealer {
public:
    explicit SeedDealer(Seeds seeds) : next_(seeds.first), scale_(seeds.count) {}

    // As many as `matches`, if the dealer was given `usual_matches`, and otherwise in proportion.
    Seeds deal(int matches);

private:
    int next_;
    int scale_;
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
    std::array<double, max_seats> wins{};  // A shared win is divided.
    std::array<double, max_seats> scores{};
    double first_runners_wins = 0;
    std::vector<double> match_seconds;
    std::vector<double> run_seconds;    // tag: runs that ended before the match did.
    std::vector<double> round_seconds;  // royale, without sudden death.
    int timed_out = 0;                  // Of the runs, or of the rounds.
    int ended_by_storm = 0;             // Rounds whose last loser was lost in it.
    double longest_lull = 0;            // Seconds of play with no energizer or fruit to be had.
    std::int64_t hunting_ticks = 0;     // Of players as ghosts.
    std::int64_t frightened_ticks = 0;  // Of those: blue, and not yet eaten.

    double win_share(Seat seat) const { return wins[seat] / static_cast<double>(match_seconds.size()); }
    double mean_score(Seat seat) const { return scores[seat] / static_cast<double>(match_seconds.size()); }
    double frightened_share() const {
        return static_cast<double>(frightened_ticks) / static_cast<double>(hunting_ticks);
    }
};

// Tag or royale, each match to its end, on the maze that a room would choose.
ContestFigures try_contest(const GameSettings& settings, const Party& party, Seeds seeds,
                           const Entrants& entrants = {});

}  // namespace gobblenet
