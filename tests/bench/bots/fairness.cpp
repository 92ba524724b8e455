#include "tests/bench/bots/fairness.hpp"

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

void measure_pace(const Size& size, SeedDealer& dealer) {
    for (const RuleSet rule_set : all_rule_sets) {
        std::printf("| %d | %s |", size.players, name_of(rule_set).c_str());
        for (const Skill skill : {Skill::normal, Skill::hard}) {
            const Seeds seeds = dealer.deal(skill == Skill::normal ? size.normal : size.hard);
            print_pace(size.mode,
                       try_contest({rule_set, size.mode}, party_of(std::vector(size.players, skill)), seeds));
        }
        std::puts("");
    }
}

void measure_handicap(const Size& size, SeedDealer& dealer) {
    std::vector skills(size.players, Skill::hard);
    skills.front() = Skill::normal;
    double wins = 0;
    int matches = 0;
    std::printf("| %s | %d |", name_of(size.mode).c_str(), size.players);
    for (const RuleSet rule_set : all_rule_sets) {
        const Seeds seeds = dealer.deal(size.handicapped);
        const ContestFigures figures =
            try_contest({rule_set, size.mode}, party_of(skills), seeds, {Entrant{.handicap = handicap::greatest}});
        std::printf(" %g of %d |", figures.wins[0], seeds.count);
        wins += figures.wins[0];
        matches += seeds.count;
    }
    std::printf(" %.0f%% | %.0f%% |\n", percent(wins, matches), percent(1, size.players));
}

}  // namespace

void measure_fairness(Seeds seeds) {
    SeedDealer dealer(seeds);
    for (const Mode mode : {Mode::tag, Mode::royale}) {
        print_header(mode == Mode::tag
                         ? "Tag, players | Rules | Normal: matches | Run | Match | Frightened | "
                           "Hard: matches | Run | Match | Frightened"
                         : "Royale, players | Rules | Normal: rounds | By play | By storm | Round | Lull | "
                           "Hard: rounds | By play | By storm | Round | Lull");
        for (const Size& size : sizes) {
            if (size.mode == mode) measure_pace(size, dealer);
        }
    }
    print_header("Mode | Players | arcade | retro | adventure | orchard | Its wins | An even share");
    for (const Size& size : sizes) measure_handicap(size, dealer);
}

}  // namespace gobblenet
