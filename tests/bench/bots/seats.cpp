#include "tests/bench/bots/seats.hpp"

#include <numeric>
#include <span>

#include "tests/bench/bots/report.hpp"

namespace gobblenet {
namespace {

// The matches under each rule set: enough that luck alone keeps every seat within a quarter of an even share.
struct Series {
    Mode mode;
    int players;
    int normal;
    int hard;
};

constexpr std::array all_series{
    Series{Mode::tag, 2, 140, 20},     Series{Mode::tag, 4, 175, 25},    Series{Mode::tag, 8, 225, 25},
    Series{Mode::tag, 16, 525, 25},    Series{Mode::royale, 4, 115, 10}, Series{Mode::royale, 8, 215, 10},
    Series{Mode::royale, 16, 540, 10},
};

struct Tally {
    std::array<double, max_seats> wins{};
    std::array<double, max_seats> scores{};
    double first_runners_wins = 0;
    int matches = 0;

    void add(const ContestFigures& figures) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            wins[seat] += figures.wins[seat];
            scores[seat] += figures.scores[seat];
        }
        first_runners_wins += figures.first_runners_wins;
        matches += static_cast<int>(figures.match_seconds.size());
    }
};

Tally play_series(const Series& series, SeedDealer& dealer) {
    Tally tally;
    for (const RuleSet rule_set : all_rule_sets) {
        for (const Skill skill : {Skill::normal, Skill::hard}) {
            const Seeds seeds = dealer.deal(skill == Skill::normal ? series.normal : series.hard);
            tally.add(try_contest({rule_set, series.mode}, party_of(std::vector(series.players, skill)), seeds));
        }
    }
    return tally;
}

// How far the furthest is from their mean, in percent of it.
double widest_gap(std::span<const double> values) {
    const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    const auto [least, most] = std::ranges::minmax(values);
    return 100 * std::max(most - mean, mean - least) / mean;
}

// The gap that 19 series in 20 stay within when a fair die picks each winner.
double gap_by_luck(int players, int matches) {
    constexpr int trials = 2'000;
    Random random = Random::seeded(1);
    std::vector<double> gaps;
    for (int tried = 0; tried < trials; ++tried) {
        std::vector<double> wins(players);
        for (int match = 0; match < matches; ++match) ++wins[random.below(players)];
        gaps.push_back(widest_gap(wins));
    }
    return quantile(gaps, 0.95);
}

void print_tally(const Series& series, const Tally& tally) {
    const int players = series.players;
    const int first_runners =
        series.mode == Mode::tag ? tag::runners_for(players) : std::min(players, royale::max_runners);
    std::printf("| %s | %d | %d | %.0f%% | %.0f%% | %.0f%% | %.0f%% | %.0f%% |\n", name_of(series.mode).c_str(),
                players, tally.matches, widest_gap(std::span(tally.wins).first(players)),
                gap_by_luck(players, tally.matches), widest_gap(std::span(tally.scores).first(players)),
                percent(first_runners, players), percent(tally.first_runners_wins, tally.matches));
}

}  // namespace

void measure_seats(Seeds seeds) {
    SeedDealer dealer(seeds);
    print_header("Mode | Players | Matches | Gap in wins | By luck alone | Gap in points | Run first | Their wins");
    for (const Series& series : all_series) print_tally(series, play_series(series, dealer));
}

}  // namespace gobblenet
