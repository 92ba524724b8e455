// Plays seeded matches between bots, with no network, and prints the tables of docs/bots.md.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <span>
#include <string>
#include <string_view>

#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "tests/bench/bot_trials.hpp"
#include "tests/bench/camper.hpp"

namespace gobblenet {
namespace {

constexpr std::array playing_skills{Skill::easy, Skill::normal, Skill::hard};

std::string name_of(Skill skill) {
    return std::string(skill_names[static_cast<int>(skill)]);
}

std::string name_of(RuleSet rule_set) {
    return std::string(rule_set_names[static_cast<int>(rule_set)]);
}

double percent(double part, std::size_t whole) {
    return whole == 0 ? 0 : 100 * part / static_cast<double>(whole);
}

Seeds share_of(Seeds seeds, int divisor) {
    return {seeds.first, std::max(seeds.count / divisor, 1)};
}

void print_header(std::string_view columns) {
    std::string rule = "|";
    for (auto cells = std::ranges::count(columns, '|'); cells >= 0; --cells) rule += "---|";
    std::printf("\n| %s |\n%s\n", std::string(columns).c_str(), rule.c_str());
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
    for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
        for (const Skill skill : playing_skills) {
            print_runner(rule_set, skill, share_of(seeds, rule_set == RuleSet::arcade ? 4 : 20));
        }
    }
}

void print_contest(const std::string& title, const GameSettings& settings, const std::vector<Skill>& skills,
                   Seeds seeds, const std::shared_ptr<const Maze>& maze = nullptr) {
    const ContestFigures figures = try_contest(settings, party_of(skills), seeds, maze);
    const std::vector<double>& spells = settings.mode == Mode::tag ? figures.run_seconds : figures.round_seconds;
    std::printf("| %s | %d | %.1f s | %.0f to %.0f s | %.0f%% | %.0f s |", title.c_str(), seeds.count, median(spells),
                quantile(spells, 0.25), quantile(spells, 0.75), percent(figures.timed_out, spells.size()),
                median(figures.match_seconds));
    if (skills.size() == 4) {
        for (const double share : std::span(figures.win_shares).first(4)) std::printf(" %.1f%%", 100 * share);
    }
    std::puts(" |");
}

void print_contests(Mode mode, Seeds seeds) {
    for (const Skill skill : playing_skills) {
        print_contest("4 " + name_of(skill), {.mode = mode}, std::vector(4, skill), seeds);
    }
    print_contest("1 hard, 3 normal", {.mode = mode}, {Skill::hard, Skill::normal, Skill::normal, Skill::normal},
                  seeds);
    print_contest("1 normal, 3 easy", {.mode = mode}, {Skill::normal, Skill::easy, Skill::easy, Skill::easy}, seeds);
    const Seeds few = share_of(seeds, 10);
    for (const RuleSet rule_set : {RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
        print_contest("4 normal, " + name_of(rule_set), {rule_set, mode}, std::vector(4, Skill::normal), few);
    }
    print_contest("8 normal", {.mode = mode}, std::vector(8, Skill::normal), few);
    print_contest("16 normal, arena", {.mode = mode}, std::vector(16, Skill::normal), few, builtin_maze("arena"));
    if (mode != Mode::royale) return;
    print_contest("16 hard, arena", {.mode = mode}, std::vector(16, Skill::hard), few, builtin_maze("arena"));
}

void measure_tag(Seeds seeds) {
    print_header("Bots | Matches | Median run | Middle half | Runs to the limit | Median match | Wins by seat");
    print_contests(Mode::tag, seeds);
}

void measure_royale(Seeds seeds) {
    print_header("Bots | Matches | Median round | Middle half | Rounds to the limit | Median match | Wins by seat");
    print_contests(Mode::royale, share_of(seeds, 4));
}

void measure_camping(Seeds seeds) {
    print_header("Seat 0 as a ghost | Matches | Its wins | Its mean score");
    const auto print = [&](const char* title, const Party& party) {
        const ContestFigures figures = try_contest({.mode = Mode::tag}, party, seeds);
        std::printf("| %s | %d | %.1f%% | %.0f |\n", title, seeds.count, 100 * figures.win_shares[0],
                    figures.mean_scores[0]);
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

constexpr std::array measurements{Measurement{"time", measure_time}, Measurement{"runner", measure_runners},
                                  Measurement{"tag", measure_tag}, Measurement{"camping", measure_camping},
                                  Measurement{"royale", measure_royale}};

bool read_count(std::string_view text, int& count) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    return error == std::errc{} && end == text.data() + text.size() && count > 0 && count <= 1'000'000;
}

int run(const std::vector<std::string_view>& arguments) {
    Seeds seeds{.first = 1, .count = 400};
    const std::string_view wanted = arguments.empty() ? "all" : arguments[0];
    const bool known = wanted == "all" || std::ranges::count(measurements, wanted, &Measurement::name) > 0;
    if (!known || arguments.size() > 2 || (arguments.size() == 2 && !read_count(arguments[1], seeds.count))) {
        std::fputs(
            "Usage: bot-balance [all|time|runner|tag|camping|royale [MATCHES]]\n"
            "MATCHES is from 1 to 1000000, and 400 by default; the slower rows play a share of it.\n",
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
