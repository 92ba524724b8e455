#include "common/game/rules.hpp"

#include <algorithm>

#include "common/game/modes/modes.hpp"

namespace gobblenet::inline game {
namespace {

// 100% is 1.25 pixels a tick.
constexpr Speed arcade_speed(int percent) {
    constexpr std::array<std::pair<int, std::uint32_t>, 12> patterns{{
        {40, 0x22222222},
        {45, 0x24489122},
        {50, 0x24922492},
        {55, 0x24924925},
        {60, 0x25252525},
        {75, 0x2AAA5555},
        {80, 0x55555555},
        {85, 0x6AAAD555},
        {90, 0x6AD56AD5},
        {95, 0x5AD6B5AD},
        {100, 0x6D6D6D6D},
        {105, 0x6DB6DB6D},
    }};
    return {std::ranges::find(patterns, percent, &std::pair<int, std::uint32_t>::first)->second, 32};
}

constexpr Speed every_half_step{1, 1};

constexpr Speed a_quarter_faster(const Speed& speed) {
    return Speed::generated(125 * half_steps_per_second * speed.pixels() / speed.length);
}

struct ArcadeRow {
    int fruit_kind;
    int runner;
    int powered_runner;
    int ghost;
    int frightened_ghost;
    int tunnel_ghost;
    int frenzy_dots_left;
    int fright_seconds;
};

constexpr std::array<ArcadeRow, 21> arcade_rows{{
    {0, 80, 90, 75, 50, 40, 20, 6},     // 1
    {1, 90, 95, 85, 55, 45, 30, 5},     // 2
    {2, 90, 95, 85, 55, 45, 40, 4},     // 3
    {2, 90, 95, 85, 55, 45, 40, 3},     // 4
    {3, 100, 100, 95, 60, 50, 40, 2},   // 5
    {3, 100, 100, 95, 60, 50, 50, 5},   // 6
    {4, 100, 100, 95, 60, 50, 50, 2},   // 7
    {4, 100, 100, 95, 60, 50, 50, 2},   // 8
    {5, 100, 100, 95, 60, 50, 60, 1},   // 9
    {5, 100, 100, 95, 60, 50, 60, 5},   // 10
    {6, 100, 100, 95, 60, 50, 60, 2},   // 11
    {6, 100, 100, 95, 60, 50, 80, 1},   // 12
    {7, 100, 100, 95, 60, 50, 80, 1},   // 13
    {7, 100, 100, 95, 60, 50, 80, 3},   // 14
    {7, 100, 100, 95, 60, 50, 100, 1},  // 15
    {7, 100, 100, 95, 60, 50, 100, 1},  // 16
    {7, 100, 100, 95, 60, 50, 100, 0},  // 17
    {7, 100, 100, 95, 60, 50, 100, 1},  // 18
    {7, 100, 100, 95, 60, 50, 120, 0},  // 19
    {7, 100, 100, 95, 60, 50, 120, 0},  // 20
    {7, 90, 90, 95, 45, 50, 120, 0},    // 21 and up
}};

constexpr std::array<Tick, max_waves> arcade_wave_ends(int number) {
    if (number == 1) return {420, 1620, 2040, 3240, 3540, 4740, 5040};
    if (number <= 4) return {420, 1620, 2040, 3240, 3540, 65534, 65535};
    return {300, 1500, 1800, 3000, 3300, 65534, 65535};
}

constexpr std::array<int, personality_count> arcade_house_dots(int number) {
    if (number == 1) return {0, 0, 30, 60};
    return {0, 0, 0, number == 2 ? 50 : 0};
}

constexpr Level arcade_level(int number) {
    constexpr std::array fruit_points{100, 300, 500, 700, 1000, 2000, 3000, 5000};
    const ArcadeRow& row = arcade_rows[number - 1];
    return {
        .runner = arcade_speed(row.runner),
        .powered_runner = arcade_speed(row.powered_runner),
        .rival_hunter = a_quarter_faster(arcade_speed(row.runner)),
        .ghost = arcade_speed(row.ghost),
        .frightened_ghost = arcade_speed(row.frightened_ghost),
        .tunnel_ghost = arcade_speed(row.tunnel_ghost),
        .slow_ground = arcade_speed(50),
        .frenzy = {arcade_speed(row.ghost + 5), arcade_speed(row.ghost + 10)},
        .frenzy_dots_left = {row.frenzy_dots_left, row.frenzy_dots_left / 2},
        // Even with no fright time, the ghosts are blue for the half-step of the meal.
        .fright_half_steps = std::max(1, row.fright_seconds * half_steps_per_second),
        .fruit_kind = row.fruit_kind,
        .fruit_points = fruit_points[row.fruit_kind],
        .wave_ends = arcade_wave_ends(number),
        .house_dots = arcade_house_dots(number),
        .idle_release = number <= 4 ? 240 : 180,
    };
}

constexpr Level adventure_level(int number) {
    Level level = arcade_level(number);
    level.fright_half_steps = 7 * half_steps_per_second;
    const Tick scatter = 7 * ticks_per_second - 18 * (number - 1);
    const Tick chase = 20 * ticks_per_second;
    level.wave_ends = {};
    Tick clock = 0;
    for (int wave = 0; wave < max_waves - 1; ++wave) level.wave_ends[wave] = clock += wave % 2 == 0 ? scatter : chase;
    return level;
}

constexpr Level retro_level(int number) {
    constexpr std::array ghost_speeds{4000, 4231, 4462, 4692, 4923, 5154, 5385,
                                      5615, 5846, 6077, 6308, 6538, 6769, 7000};
    constexpr std::array fright_counts{273, 198, 162, 126, 90, 90, 90, 90, 90, 90, 90, 90, 90, 20};
    const int ghost = ghost_speeds[number - 1];
    Level level = arcade_level(1);
    level.runner = level.powered_runner = Speed::generated(5000);
    level.rival_hunter = a_quarter_faster(level.runner);
    level.ghost = Speed::generated(ghost);
    level.frightened_ghost = level.tunnel_ghost = Speed::generated(ghost - 2000);
    level.slow_ground = Speed::generated(3000);
    // The timers count at 18.2 Hz.
    level.fright_half_steps = (fright_counts[number - 1] * half_steps_per_second * 10 + 91) / 182;
    return level;
}

constexpr Level orchard_level(int /*number*/) {
    Level level = arcade_level(1);
    level.runner = level.powered_runner = level.ghost = arcade_speed(60);
    level.rival_hunter = a_quarter_faster(level.runner);
    level.frightened_ghost = level.slow_ground = arcade_speed(40);
    return level;
}

template <std::size_t Count>
constexpr std::array<Level, Count> level_table(Level (*make_level)(int)) {
    std::array<Level, Count> levels;
    for (std::size_t index = 0; index < Count; ++index) levels[index] = make_level(static_cast<int>(index) + 1);
    return levels;
}

constexpr auto arcade_levels = level_table<21>(arcade_level);
constexpr auto adventure_levels = level_table<21>(adventure_level);
constexpr auto retro_levels = level_table<14>(retro_level);
constexpr auto orchard_levels = level_table<1>(orchard_level);

// The arcade's, which the other rule sets follow wherever they say nothing else.
Rules common_rules() {
    Rules rules;
    rules.levels = arcade_levels;
    rules.default_maze = "arcade";
    rules.extra_life_score = 10'000;
    rules.ghost_points = {200, 400, 800, 1600};
    rules.eyes = every_half_step;
    return rules;
}

Rules arcade_rules(bool pathfinding_ghosts) {
    Rules rules = common_rules();
    rules.steering = pathfinding_ghosts ? Steering::pathfinding : Steering::greedy;
    rules.pass_through = true;
    return rules;
}

Rules retro_rules() {
    Rules rules = common_rules();
    rules.levels = retro_levels;
    rules.default_maze = "retro";
    rules.extra_life_score = 0;
    rules.ghost_points = {50, 100, 150, 200};
    rules.eyes = Speed::generated(10'000);
    rules.steering = Steering::axis_chase;
    rules.targeting = Targeting::retro;
    rules.contact = Contact::within_ten_pixels;
    rules.release = Release::house_clock;
    rules.goal = LevelGoal::eat_dots;
    rules.cornering = rules.waves = rules.frenzy = rules.fruit_by_dots = false;
    return rules;
}

Rules adventure_rules() {
    Rules rules = common_rules();
    rules.levels = adventure_levels;
    rules.steering = Steering::pathfinding;
    rules.targeting = Targeting::arcade_without_overflow;
    rules.goal = LevelGoal::reach_portal;
    rules.ghost_scores_once = true;
    rules.first_generated_level = 4;
    rules.first_hazard_level = 6;
    return rules;
}

Rules orchard_rules() {
    Rules rules = common_rules();
    rules.levels = orchard_levels;
    rules.default_maze = "orchard";
    rules.roomier_maze = "crossroads";
    rules.ghost_count = 3;
    rules.lives = 1;
    rules.extra_life_score = 0;
    rules.steering = Steering::wander;
    rules.waves = rules.frenzy = rules.energizers = false;
    rules.single_level = true;
    rules.dot_chance = 40;
    return rules;
}

Rules rule_set_rules(const GameSettings& settings) {
    switch (settings.rule_set) {
        case RuleSet::retro:
            return retro_rules();
        case RuleSet::adventure:
            return adventure_rules();
        case RuleSet::orchard:
            return orchard_rules();
        case RuleSet::arcade:
            break;
    }
    return arcade_rules(settings.pathfinding_ghosts);
}

}  // namespace

Rules make_rules(const GameSettings& settings) {
    Rules rules = rule_set_rules(settings);
    rules.settings = settings;
    mode_of(rules).adapt(rules);
    return rules;
}

std::string_view usual_maze(const Rules& rules, int players) {
    constexpr int most_in_any_maze = 4;
    constexpr int most_in_a_small_maze = 8;
    if (players > most_in_a_small_maze) return "arena";
    return players > most_in_any_maze && !rules.roomier_maze.empty() ? rules.roomier_maze : rules.default_maze;
}

Theme theme_of(const Rules& rules, int level) {
    constexpr std::array lands{Theme::fire, Theme::wood, Theme::water};
    switch (rules.settings.rule_set) {
        case RuleSet::retro:
            return Theme::retro;
        case RuleSet::adventure:
            return lands[(level - 1) % lands.size()];
        case RuleSet::orchard:
            return Theme::orchard;
        case RuleSet::arcade:
            break;
    }
    return Theme::neon;
}

}  // namespace gobblenet::inline game
