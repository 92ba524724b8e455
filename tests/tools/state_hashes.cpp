#include "tests/tools/state_hashes.hpp"

#include <array>
#include <memory>

#include "common/game/queries.hpp"
#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/path.hpp"

namespace gobblenet {
namespace {

struct Script {
    int players = 1;
    int level = 1;
    bool variants = false;      // The settings that are off by default.
    bool short_levels = false;  // Few dots, so that levels are cleared and mazes refilled.
    bool visitors = false;      // Players come, go and are stood in for.
};

constexpr std::array scripts{
    Script{},
    Script{.players = 1, .level = 3, .short_levels = true},
    Script{.players = 5, .level = 5, .variants = true, .short_levels = true},
    Script{.players = 16, .visitors = true},
};
constexpr Tick longest_script = 150 * ticks_per_second;
constexpr int dots_in_a_short_level = 12;

class Hash {
public:
    template <typename... Values>
    void add(Values... values) {
        ((mix_ = Random::seeded(mix_ ^ static_cast<std::uint64_t>(values)).state), ...);
    }
    std::uint64_t value() const { return mix_; }

private:
    std::uint64_t mix_ = 0;
};

// Timers and counters are left out: any change in them soon shows in these.
void add_state(Hash& hash, const State& state) {
    hash.add(state.phase, state.phase_ends, state.level, state.round, state.winners.bits, state.dots_eaten,
             state.fruit_until, state.fright_left, state.random.state, state.events.count);
    if (state.events.count > 0) {
        const Event& latest = state.events.at(state.events.count - 1);
        hash.add(latest.kind, latest.tick, latest.value);
    }
    for (const Actor& actor : state.actors) {
        if (actor.role == Role::none) continue;
        hash.add(actor.role, actor.control, actor.status, actor.position.x, actor.position.y, actor.heading, actor.blue,
                 actor.score, actor.lives, actor.rounds_won, actor.safe_until);
    }
}

// Not a bot: those use floats, and may be improved without a new simulation version.
Direction scripted_joystick(const State& state, const Maze& maze, const Actor& actor, Random& random) {
    if (random.chance(15)) return all_directions[random.below(all_directions.size())];
    const Tile here = maze.nearest_floor(tile_of(actor.position));
    Tile goal = state.portals_open ? maze.plan().portals.front() : Tile{-1'000, 0};
    const auto consider = [&](Tile tile) {
        if (squared_distance(here, tile) < squared_distance(here, goal)) goal = tile;
    };
    if (actor.role == Role::runner && !state.portals_open) state.dots.for_each(consider);
    for (const Actor& other : state.actors) {
        if (actor.role == Role::ghost && is_running(other)) consider(tile_of(other.position));
    }
    const std::optional<Path> path = find_path(maze, here, maze.nearest_floor(goal), maze.exits(here));
    return path ? path->first_step : Direction::none;
}

void shorten_level(State& state) {
    state.dots.for_each([&](Tile tile) {
        if (state.dots_total - state.dots_eaten <= dots_in_a_short_level) return;
        state.dots.erase(tile);
        ++state.dots_eaten;
    });
}

void play_script(Hash& hash, GameSettings settings, const Script& script) {
    settings.pathfinding_ghosts = settings.full_sight = script.variants;
    const Rules rules = make_rules(settings);
    const int players = std::clamp(script.players, minimum_players(rules), seat_count(rules));
    Random random = Random::seeded(hash.value());
    std::shared_ptr<const Maze> maze = builtin_maze(rules.default_maze);
    const SeatSet seats{static_cast<std::uint16_t>((1U << players) - 1)};
    State state = new_game(*maze, rules, {.players = seats, .seed = random.next(), .level = script.level});
    Inputs inputs;
    while (state.tick < longest_script && state.phase != Phase::over) {
        if (script.short_levels && state.tick % 600 == 0) shorten_level(state);
        const Seat turn = state.tick % 4;
        for (Seat seat = turn; seat < max_seats; seat += 4) {
            const Actor& actor = state.actors[seat];
            if (actor.is_player()) inputs.joysticks[seat] = scripted_joystick(state, *maze, actor, random);
        }
        inputs.commands = {};
        if (script.visitors && state.tick % 40 == 0) {
            const Seat seat = random.below(players);
            inputs.commands[seat] = static_cast<SeatCommand>(1 + random.below(5));
        }
        if (const int number = next_maze_number(state, rules); number != state.maze_number) {
            maze = std::make_shared<const Maze>(generate_maze(level_recipe(rules, number, random.next())));
        }
        step(state, *maze, rules, inputs);
        add_state(hash, state);
    }
}

}  // namespace

std::string state_hashes() {
    std::string lines;
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        for (std::size_t rule_set = 0; rule_set < rule_set_names.size(); ++rule_set) {
            Hash hash;
            for (const Script& script : scripts) {
                play_script(hash, {.rule_set = static_cast<RuleSet>(rule_set), .mode = static_cast<Mode>(mode)},
                            script);
            }
            lines.append(mode_names[mode]).append(" ").append(rule_set_names[rule_set]);
            lines.append(" ").append(std::to_string(hash.value())).append("\n");
        }
    }
    return lines;
}

}  // namespace gobblenet
