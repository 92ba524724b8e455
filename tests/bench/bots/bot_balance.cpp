// Plays seeded matches between bots, with no network, and prints the tables of balance.md and bots.md in
// docs/developers.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>

#include "common/maze/generator/generator.hpp"
#include "tests/bench/bots/bot_trials.hpp"
#include "tests/bench/bots/camper.hpp"
#include "tests/bench/bots/fairness.hpp"
#include "tests/bench/bots/report.hpp"
#include "tests/bench/bots/seats.hpp"

namespace gobblenet {
namespace {

constexpr std::array playing_skills{Skill::easy, Skill::normal, Skill::hard};

Seeds share_of(Seeds seeds, int divisor) {
    return {seeds.first, std::max(seeds.count / divisor, 1)};
}

void print_runner(RuleSet rule_set, Skill skill, Seeds seeds) {
    constexpr int last_level = 12;
    const ClassicFigures figures = try_classic({.rule_set = rule_set}, party_of({skill}), seeds, last_level);
    std::printf("| %s | %s | %d | %.0f%% | %.0f | %.0f | %.0f | %.0f%% |\n", name_of(rule_set).c_str(),
                name_of(skill).c_str(), seeds.count, percent(figures.flawless_first_levels, seeds.count),
                quantile(figures.scores, 0.1), median(figures.scores), median(figures.levels),
                percent(figures.survivals, seeds.count));
}

void measure_runners(Seeds seeds) {
    print_header(
        "Rules | Skill | Games | Level 1 with no life lost | Score, 10th percentile | Median score | "
        "Median level reached | Alive after level 12");
    for (const RuleSet rule_set : all_rule_sets) {
        for (const Skill skill : playing_skills) {
            print_runner(rule_set, skill, share_of(seeds, rule_set == RuleSet::arcade ? 4 : 20));
        }
    }
}

void measure_skills(Seeds seeds) {
    print_header("Mode | First seat | The other three | Matches | Its wins");
    for (const Mode mode : {Mode::tag, Mode::royale}) {
        for (const auto& [strong, weak] :
             {std::pair{Skill::hard, Skill::normal}, std::pair{Skill::normal, Skill::easy}}) {
            const Seeds few = share_of(seeds, 10);
            const ContestFigures figures = try_contest({.mode = mode}, party_of({strong, weak, weak, weak}), few);
            std::printf("| %s | %s | %s | %d | %.0f%% |\n", name_of(mode).c_str(), name_of(strong).c_str(),
                        name_of(weak).c_str(), few.count, 100 * figures.win_share(0));
        }
    }
}

void measure_camping(Seeds all) {
    const Seeds seeds = share_of(all, 4);
    print_header("Seat 0 as a ghost | Matches | Its wins | Its mean score");
    const auto print = [&](const char* title, const Party& party) {
        const ContestFigures figures = try_contest({.mode = Mode::tag}, party, seeds);
        std::printf("| %s | %d | %.1f%% | %.0f |\n", title, seeds.count, 100 * figures.win_share(0),
                    figures.mean_score(0));
    };
    print("hunts", party_of(std::vector(4, Skill::normal)));
    print("camps on the last dots", party_with_camper(Camp::last_dots));
    print("camps on the fruit", party_with_camper(Camp::fruit));
    print("camps on the runner's start", party_with_camper(Camp::start));
}

// CPU time, so that other programs on the machine do not count. Reading that clock adds about 0.3 us to each call.
void print_time(const char* title, const GameSettings& settings, const std::vector<Skill>& skills,
                const std::shared_ptr<const Maze>& maze = nullptr) {
    constexpr Tick ticks = 10 * 60 * ticks_per_second;
    std::array<std::vector<double>, 3> by_role;
    std::vector<Player> players = bot_players(skills, 1);
    for (Player& player : players) {
        player = [&by_role, bot = player](const State& state, const Maze& its_maze, const Rules& rules, Seat seat) {
            const std::clock_t start = std::clock();
            const Direction way = bot(state, its_maze, rules, seat);
            const double microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            if (state.phase == Phase::playing)
                by_role[static_cast<int>(state.actors[seat].role)].push_back(microseconds);
            return way;
        };
    }
    BotMatch(settings, players, 1, maze).play([](const State& state) { return state.tick >= ticks; });
    for (const Role role : {Role::runner, Role::ghost}) {
        const std::vector<double>& times = by_role[static_cast<int>(role)];
        if (times.empty()) continue;
        std::printf("| %s | %s | %.1f µs | %.0f µs | %.0f µs |\n", title, role == Role::runner ? "runner" : "ghost",
                    std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()), quantile(times, 0.999),
                    quantile(times, 1));
    }
}

void measure_time(Seeds /*seeds*/) {
    print_header("Match | Role | Mean a tick | 99.9th percentile | Longest");
    const auto largest =
        std::make_shared<const Maze>(generate_maze({.seed = 1, .width = 64, .height = 64, .hazards = true}));
    print_time("1 hard, arcade", {}, {Skill::hard});
    print_time("1 hard, adventure", {.rule_set = RuleSet::adventure}, {Skill::hard});
    print_time("4 easy, tag", {.mode = Mode::tag}, std::vector(4, Skill::easy));
    print_time("4 normal, tag", {.mode = Mode::tag}, std::vector(4, Skill::normal));
    print_time("4 hard, tag", {.mode = Mode::tag}, std::vector(4, Skill::hard));
    print_time("16 hard, tag, 64 x 64", {.mode = Mode::tag}, std::vector(16, Skill::hard), largest);
    print_time("16 hard, royale, 64 x 64", {.mode = Mode::royale}, std::vector(16, Skill::hard), largest);
    print_time("4 hard, adventure, 64 x 64", {.rule_set = RuleSet::adventure}, std::vector(4, Skill::hard), largest);
}

struct Measurement {
    std::string_view name;
    void (*run)(Seeds);
};

constexpr std::array measurements{Measurement{"time", measure_time},         Measurement{"runner", measure_runners},
                                  Measurement{"skills", measure_skills},     Measurement{"camping", measure_camping},
                                  Measurement{"fairness", measure_fairness}, Measurement{"seats", measure_seats}};

bool read_number(std::string_view text, int highest, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() && number > 0 && number <= highest;
}

int run(const std::vector<std::string_view>& arguments) {
    constexpr int highest = 1'000'000;
    Seeds seeds{.first = highest, .count = usual_matches};  // Tests and tuning use the low seeds.
    const std::string_view wanted = arguments.empty() ? "all" : arguments[0];
    const bool known = wanted == "all" || std::ranges::count(measurements, wanted, &Measurement::name) > 0;
    if (!known || arguments.size() > 3 || (arguments.size() > 1 && !read_number(arguments[1], highest, seeds.count)) ||
        (arguments.size() > 2 && !read_number(arguments[2], highest, seeds.first))) {
        std::fputs(
            "Usage: bot-balance [all|fairness|seats|time|runner|skills|camping [MATCHES [FIRST_SEED]]]\n"
            "Both numbers are from 1 to 1000000. Each row plays a share of MATCHES, which is 400 by default.\n"
            "The first seed is 1000000 by default; keep to lower ones when tuning.\n",
            stderr);
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // A row can take a minute; show each as it comes.
    for (const Measurement& measurement : measurements) {
        if (wanted == "all" || wanted == measurement.name) measurement.run(seeds);
    }
    return 0;
}

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) {
    return gobblenet::run({argv + 1, argv + argc});
}
