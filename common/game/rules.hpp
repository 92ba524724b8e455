// Rules are data. A rule set and a mode are folded into one value, and `step` reads nothing else about them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "common/game/speed.hpp"
#include "common/maze/maze.hpp"

namespace gobblenet::inline game {

using Tick = std::int32_t;
inline constexpr Tick ticks_per_second = 60;

// Raise it whenever `step` or the rules change: prediction needs both ends to compute the same states.
inline constexpr int simulation_version = 4;

enum class RuleSet : std::uint8_t { arcade, retro, adventure, orchard };
enum class Mode : std::uint8_t { classic, tag, royale };

// Indexed by the enums above.
inline constexpr std::array<std::string_view, 4> rule_set_names{"arcade", "retro", "adventure", "orchard"};
inline constexpr std::array<std::string_view, 3> mode_names{"classic", "tag", "royale"};

inline constexpr std::array tag_target_scores{7'000, 10'000, 15'000};

// What a room's owner chooses, apart from the maze.
struct GameSettings {
    RuleSet rule_set = RuleSet::arcade;
    Mode mode = Mode::classic;
    bool pathfinding_ghosts = false;  // arcade: A* in place of greedy steering.
    bool full_sight = false;          // tag: ghosts see the whole maze.
    int target_score = 10'000;        // tag
    bool timed = false;               // classic: three minutes on the clock.
    bool no_game_over = false;        // classic under orchard: a catch costs no life.
    bool operator==(const GameSettings&) const = default;
};

enum class Steering : std::uint8_t { greedy, pathfinding, axis_chase, wander };
enum class Targeting : std::uint8_t { arcade, arcade_without_overflow, retro };
enum class Contact : std::uint8_t { same_tile, within_ten_pixels };
enum class Release : std::uint8_t { dot_counters, house_clock, one_by_one };
enum class LevelGoal : std::uint8_t { eat_everything, eat_dots, reach_portal, endless };
enum class Theme : std::uint8_t { neon, retro, orchard, fire, wood, water };

inline constexpr int fruit_kind_count = 8;
inline constexpr int max_waves = 10;

struct Level {
    Speed runner;
    Speed powered_runner;  // While the ghosts are frightened.
    Speed rival_hunter;    // A powered runner in royale's showdown.
    Speed ghost;
    Speed frightened_ghost;
    Speed tunnel_ghost;
    Speed slow_ground;
    // The chaser speeds up twice as the maze empties. Dot counts here are out of 244 and scale with the maze.
    std::array<Speed, 2> frenzy{};
    std::array<int, 2> frenzy_dots_left{};
    int fright_half_steps = 0;
    int fruit_kind = 0;
    int fruit_points = 0;
    // When each wave ends, in ticks of unfrightened play; 0 never ends. Even waves scatter and odd ones chase.
    std::array<Tick, max_waves> wave_ends{};
    std::array<int, personality_count> house_dots{};
    Tick idle_release = 0;
};

struct Rules {
    GameSettings settings;
    std::span<const Level> levels;  // The last one repeats.
    std::string_view default_maze;
    std::string_view roomier_maze;  // For five to eight players, if the default is too small for them.

    int ghost_count = 4;
    int lives = 3;
    int extra_life_score = 0;  // 0: never.
    int dot_points = 10;
    int energizer_points = 50;
    std::array<int, 4> ghost_points{};
    Speed eyes;

    Steering steering = Steering::greedy;
    Targeting targeting = Targeting::arcade;
    Contact contact = Contact::same_tile;
    Release release = Release::dot_counters;
    LevelGoal goal = LevelGoal::eat_everything;

    bool cornering = true;           // Otherwise actors turn only at tile centres.
    bool waves = true;               // Scatter and chase, and the reversals that they and energizers force.
    bool frenzy = true;              // See Level::frenzy.
    bool pass_through = false;       // A computer ghost and a runner can swap tiles unharmed.
    bool energizers = true;          // Otherwise their tiles are ordinary floor.
    bool fruit_by_dots = true;       // Twice a level.
    bool ghost_scores_once = false;  // A ghost pays once for each fright, however many energizers prolong it.
    bool single_level = false;
    int dot_chance = 0;             // Percent of floor tiles that get a dot; 0 uses the maze's own dots.
    int first_generated_level = 0;  // From this level on, each has a new maze. 0: never.
    int first_hazard_level = 0;

    // Only a mode changes these.
    Tick time_limit = 0;  // Ticks of play in a match, or in a round if there are rounds; 0: none.
    Tick run_limit = 0;   // Ticks after which a runner makes way; 0: never.
    bool endless_lives = false;
    Tick cramped_power_length = 0;  // On a maze with little floor for each energizer.
    Tick power_length = 0;          // Of a runner's personal power; 0: energizers work as in the arcade.
    int first_haste = 0;            // The ghosts' as a lone runner sets off; see haste.hpp. 0: it never changes.
    Tick fruit_interval = 0;        // Fruit by the clock; 0: never.
    int sight_tiles = 0;            // How far the ghost team sees; 0: everywhere.
    int clear_points = 0;           // For the last dot of an endless level.
    bool roles_swap = false;        // A catch changes who runs.
    bool rounds = false;            // The match is played in rounds.
    bool rivals = false;  // Runners bounce off each other, and an energizer lets its eater alone eat the others.
    bool timed_energizers = false;  // They land one at a time, and no filling of the maze brings any.
    bool ghosts_take_fruit = false;
    bool fruit_refills_maze = false;

    const Level& level(int number) const {
        return levels[static_cast<std::size_t>(number) < levels.size() ? number - 1 : levels.size() - 1];
    }
};

Rules make_rules(const GameSettings& settings);

// The name of the maze for this many players, when a room chooses none.
std::string_view usual_maze(const Rules& rules, int players);

Theme theme_of(const Rules& rules, int level);

// Figures that all rule sets share.
namespace timing {
inline constexpr Tick countdown = 180;
inline constexpr Tick ready = 120;
inline constexpr Tick ghost_eaten_freeze = 60;
inline constexpr Tick death = 220;
inline constexpr Tick respawn = 120;  // The death of a runner who has company.
inline constexpr Tick level_clear = 235;
inline constexpr Tick round_result = 240;
inline constexpr Tick spawn_protection = 2 * ticks_per_second;
inline constexpr Tick ghost_reverse_cooldown = 2 * ticks_per_second;
inline constexpr Tick ghost_out_of_house = 3 * ticks_per_second;
inline constexpr Tick ghost_back_in_play = 5 * ticks_per_second;
inline constexpr Tick sudden_death = 30 * ticks_per_second;
inline constexpr Tick timed_game = 3 * 60 * ticks_per_second;
}  // namespace timing

// Each step of a handicap also gives a runner one shield.
namespace handicap {
inline constexpr int greatest = 3;
inline constexpr int points_percent = 10;  // More for all that it eats, for each step.
inline constexpr int ghost_haste = 3;      // For each step; see haste.hpp.
}  // namespace handicap

inline constexpr int max_shields = handicap::greatest + 2;
inline constexpr int catch_points = 1'600;

namespace tag {
inline constexpr int players_per_runner = 4;
inline constexpr int ghosts_per_runner = 3;
inline constexpr Tick longest_run = 60 * ticks_per_second;
inline constexpr Tick match_length = 6 * 60 * ticks_per_second;
inline constexpr int sight_tiles = 5;
inline constexpr int fruit_sight_tiles = 9;
inline constexpr Tick fruit_sight = 10 * ticks_per_second;
inline constexpr Tick even_age_in_a_crowd = 21 * ticks_per_second;  // Of several runs, when the ghosts have no haste.
inline constexpr Tick opening_age = 5 * ticks_per_second;   // Added to that age for each run that opened the match.
inline constexpr int greatest_haste = 25;                   // Either way.
inline constexpr int alarm_points = 1'500;                  // Short of the target.
inline constexpr int score_step = 500;                      // Ghosts know a runner's score to the step below,
inline constexpr Tick score_report = 3 * ticks_per_second;  // and hear of it this often.
inline constexpr Tick trail_age = 45;                       // A mark lasts between one and two of these.

constexpr int runners_for(int players) {
    return (players + players_per_runner - 1) / players_per_runner;
}
}  // namespace tag

namespace royale {
inline constexpr int max_runners = 8;
inline constexpr int rounds_to_win = 3;
inline constexpr int max_rounds = 7;
inline constexpr Tick round_length = 2 * 60 * ticks_per_second;
inline constexpr Tick bounce = 14;
inline constexpr Tick power_length = 5 * ticks_per_second;
inline constexpr Tick before_showdown = 40 * ticks_per_second;
inline constexpr int storm_moves = 5;
inline constexpr Tick storm_interval = 4 * ticks_per_second;
inline constexpr Tick storm_grace = 3 * ticks_per_second;  // How long a runner lasts in it.
inline constexpr Tick drop_warning = 4 * ticks_per_second;
}  // namespace royale

}  // namespace gobblenet::inline game
