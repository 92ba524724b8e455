#include "tests/bench/bots/fairness.hpp"

#include <cmath>
#include <numeric>
#include <span>

#include "tests/bench/bots/report.hpp"

namespace gobblenet {
namespace {

// The matches under each rule set, out of `usual_matches`. Large parties and hard bots cost more, and play fewer.
struct Size {
    Mode mode;
    int players;
    int normal;
    int hard;
    int handicapped;
};

// A room fills royale up to four, so two players there play the game of four.
constexpr std::array<Size, 7> sizes{{
    {Mode::tag, 2, 40, 24, 8},
    {Mode::tag, 4, 100, 20, 8},
    {Mode::tag, 8, 24, 10, 4},
    {Mode::tag, 16, 12, 7, 3},
    {Mode::royale, 4, 80, 6, 5},
    {Mode::royale, 8, 8, 3, 3},
    {Mode::royale, 16, 6, 3, 3},
}};

// All the matches of one size, between equals.
struct Pool {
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

// Hands out each seed once, so that pooled matches are independent.
class SeedDealer {
public:
    explicit SeedDealer(Seeds seeds) : next_(seeds.first), scale_(seeds.count) {}

    Seeds deal(int share) {
        const Seeds dealt{next_, std::max(share * scale_ / usual_matches, 1)};
        next_ += dealt.count;
        return dealt;
    }

private:
    int next_;
    int scale_;
};

void print_pace(Mode mode, const ContestFigures& figures) {
    const std::size_t rounds = figures.round_seconds.size();
    if (mode == Mode::tag) {
        std::printf(" %zu | %.0f s | %.1f min | %.0f%% |", figures.match_seconds.size(), median(figures.run_seconds),
                    median(figures.match_seconds) / 60, 100 * figures.frightened_share());
    } else {
        std::printf(" %zu | %.0f%% | %.0f%% | %.0f s | %.1f s |", rounds, 100 - percent(figures.timed_out, rounds),
                    percent(figures.ended_by_storm, rounds), median(figures.round_seconds), figures.longest_lull);
    }
}

Pool measure_pace(const Size& size, SeedDealer& dealer) {
    Pool pool;
    for (const RuleSet rule_set : all_rule_sets) {
        std::printf("| %d | %s |", size.players, name_of(rule_set).c_str());
        for (const Skill skill : {Skill::normal, Skill::hard}) {
            const Seeds seeds = dealer.deal(skill == Skill::normal ? size.normal : size.hard);
            const ContestFigures figures =
                try_contest({rule_set, size.mode}, party_of(std::vector(size.players, skill)), seeds);
            print_pace(size.mode, figures);
            pool.add(figures);
        }
        std::puts("");
    }
    return pool;
}

// How far the furthest is from their mean, in percent of it.
double widest_gap(std::span<const double> values) {
    const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    const auto [least, most] = std::ranges::minmax(values);
    return 100 * std::max(most - mean, mean - least) / mean;
}

// The gap that 19 series in 20 stay within when a fair die picks each winner.
double gap_by_luck(int players, int matches) {
    constexpr int series = 2'000;
    Random random = Random::seeded(1);
    std::vector<double> gaps;
    for (int tried = 0; tried < series; ++tried) {
        std::vector<double> wins(players);
        for (int match = 0; match < matches; ++match) ++wins[random.below(players)];
        gaps.push_back(widest_gap(wins));
    }
    return quantile(gaps, 0.95);
}

void print_seats(const Size& size, const Pool& pool) {
    const int first_runners =
        size.mode == Mode::tag ? tag::runners_for(size.players) : std::min(size.players, royale::max_runners);
    std::printf("| %s | %d | %d | %.0f%% | %.0f%% | %.0f%% | %.0f%% | %.0f%% |\n", name_of(size.mode).c_str(),
                size.players, pool.matches, widest_gap(std::span(pool.wins).first(size.players)),
                gap_by_luck(size.players, pool.matches), widest_gap(std::span(pool.scores).first(size.players)),
                percent(first_runners, size.players), percent(pool.first_runners_wins, pool.matches));
}

void measure_handicap(const Size& size, SeedDealer& dealer) {
    std::vector skills(size.players, Skill::hard);
    skills.front() = Skill::normal;
    Pool pool;
    std::printf("| %s | %d |", name_of(size.mode).c_str(), size.players);
    for (const RuleSet rule_set : all_rule_sets) {
        const Seeds seeds = dealer.deal(size.handicapped);
        const ContestFigures figures =
            try_contest({rule_set, size.mode}, party_of(skills), seeds, {Entrant{.handicap = handicap::greatest}});
        std::printf(" %g of %d |", figures.wins[0], seeds.count);
        pool.add(figures);
    }
    std::printf(" %.0f%% | %.0f%% |\n", percent(pool.wins[0], pool.matches), percent(1, size.players));
}

}  // namespace

void measure_fairness(Seeds seeds) {
    SeedDealer dealer(seeds);
    std::array<Pool, sizes.size()> pools;
    for (const Mode mode : {Mode::tag, Mode::royale}) {
        print_header(mode == Mode::tag
                         ? "Tag, players | Rules | Normal: matches | Run | Match | Frightened | "
                           "Hard: matches | Run | Match | Frightened"
                         : "Royale, players | Rules | Normal: rounds | By play | By storm | Round | Lull | "
                           "Hard: rounds | By play | By storm | Round | Lull");
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            if (sizes[index].mode == mode) pools[index] = measure_pace(sizes[index], dealer);
        }
    }
    print_header("Mode | Players | Matches | Gap in wins | By luck alone | Gap in points | Run first | Their wins");
    for (std::size_t index = 0; index < sizes.size(); ++index) print_seats(sizes[index], pools[index]);
    print_header("Mode | Players | arcade | retro | adventure | orchard | Its wins | An even share");
    for (const Size& size : sizes) measure_handicap(size, dealer);
}

}  // namespace gobblenet
