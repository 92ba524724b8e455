#include "common/bot/runner/valuation.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"
#include "common/game/power.hpp"
#include "common/game/storm.hpp"

namespace gobblenet::inline bot {
namespace {

bool is_on_the_hunt(const Situation& situation) {
    return situation.state.showdown && eats_rivals(situation.state, situation.self());
}

TileSet tiles_of_prey(const State& state) {
    TileSet tiles;
    for (const Actor& actor : state.actors) {
        if (is_running(actor) && !eats_rivals(state, actor)) tiles.insert(tile_of(actor.position));
    }
    return tiles;
}

Storm storm_to_avoid(const Situation& situation) {
    constexpr float foresight = 1.5F * ticks_per_second;
    const State& state = situation.state;
    const bool is_near = state.storm_moves_at != 0 && situation.ticks_until(state.storm_moves_at) < foresight;
    return is_near ? next_storm(state, situation.maze) : state.storm;
}

// It races for a timed energizer from a little before that lands, and otherwise keeps clear of the storm.
TileSet royale_goals(const Situation& situation, const Storm& storm) {
    constexpr float head_start = 2 * ticks_per_second;
    const State& state = situation.state;
    const TileSet clear = clear_of(storm, situation.maze);
    TileSet goals = state.dots & clear;
    if (state.drop_at != 0 && situation.ticks_until(state.drop_at) < head_start && clear.has(state.drop)) {
        goals = {};
        goals.insert(state.drop);
    }
    return goals == TileSet{} ? clear : goals;
}

TileSet goals_of(const Situation& situation, const Storm& storm) {
    const auto& [state, maze, rules, seat] = situation;
    if (is_on_the_hunt(situation)) {
        if (const TileSet prey = tiles_of_prey(state); prey != TileSet{}) return prey;
    }
    if (rules.timed_energizers) return royale_goals(situation, storm);
    if (state.portals_open) {
        TileSet portals;
        for (const Tile portal : maze.plan().portals) portals.insert(portal);
        return portals;
    }
    if (!rules.energizers) return state.dots;
    const TileSet dots = without(state.dots, maze.energizers());
    return dots == TileSet{} ? state.dots : dots;
}

int goals_to_finish_level(const Situation& situation, const TileSet& goals) {
    if (situation.state.portals_open) return 1;
    const LevelGoal goal = situation.rules.goal;
    const bool ends =
        goal == LevelGoal::eat_dots || (goal == LevelGoal::eat_everything && goals == situation.state.dots);
    return ends ? goals.count() : 0;
}

// Found by playing bots against each other.
struct Style {
    float hurry = 0;    // In dots, for each step without one.
    float fear = 0;     // Scales the talent's.
    float chase = 0;    // Scales a frightened ghost's points.
    float haul = 0;     // Scales the points of the ghosts that are near an energizer.
    float reserve = 0;  // Scales a third ghost's points into what an energizer is worth uneaten.
};

// Classic has no clock, so there is time to gather the ghosts and hunt down every one. Against players, dots pay
// better.
constexpr Style patient_style{.hurry = 0.25F, .fear = 2.5F, .chase = 2.2F, .haul = 0.8F, .reserve = 0.9F};
constexpr Style hurried_style{.hurry = 1.4F, .fear = 1.1F, .chase = 0.25F, .haul = 0.4F, .reserve = 0.55F};

// From 1 down to 0, when saving energizers has no more point.
float thrift(const Situation& situation, const TileSet& goals, float seconds_hungry) {
    constexpr float longest_wait = 10;
    constexpr Tick last_stretch = 15 * ticks_per_second;
    const auto& [state, maze, rules, seat] = situation;
    if (rules.timed_energizers) return 0;
    const Tick run_ends = situation.self().role_since + rules.run_limit;
    if (rules.run_limit > 0 && run_ends - state.tick < last_stretch) return 0;
    const bool only_energizers_left = !state.portals_open && without(goals, maze.energizers()) == TileSet{};
    return only_energizers_left ? std::max(1 - seconds_hungry / longest_wait, 0.0F) : 1;
}

}  // namespace

Valuation::Valuation(const Situation& situation, const RunnerTalent& talent, const Temper& temper)
    : storm(storm_to_avoid(situation)),
      goals(goals_of(situation, storm)),
      goals_to_finish(goals_to_finish_level(situation, goals)) {
    const State& state = situation.state;
    const Rules& rules = situation.rules;
    const Style& style = rules.roles_swap ? hurried_style : patient_style;
    const float per_point = talent.greed / static_cast<float>(rules.dot_points);
    const auto in_dots = [&](int points) { return per_point * static_cast<float>(points); };
    const float seconds_hungry = static_cast<float>(temper.hunger) / ticks_per_second;

    // In tag each dot brings the prize for clearing the maze nearer.
    goal += in_dots(rules.clear_points) / static_cast<float>(goals.count() + 10);
    impatience = style.hurry * (1 + seconds_hungry / 3);
    turning_back = temper.just_turned ? 15 : 3;
    const float desperation = seconds_hungry / 20;
    caught = talent.fear * style.fear / (1 + desperation * desperation);
    constexpr float hunters_fear = 60;
    if (is_on_the_hunt(situation)) caught = std::min(caught, hunters_fear);
    ghost = in_dots(rules.ghost_points[std::min(state.ghosts_eaten + 1, 3)]) * style.chase;
    rival = talent.fear * 2;
    fruit = std::min(in_dots(situation.level().fruit_points) * 2, talent.fear / 4);

    // A fright too short to hunt in makes an energizer little more than a dot, and a way out.
    constexpr float ample_fright = 4 * ticks_per_second;
    const float hunting = std::min(static_cast<float>(power_ticks(state, rules)) / ample_fright, 1.0F);
    const float reserve =
        talent.cunning ? in_dots(rules.ghost_points[2]) * style.reserve * thrift(situation, goals, seconds_hungry) : 0;
    const bool wasted = fright_ticks_left(situation, situation.self()) > ticks_per_second;
    float haul = rules.rivals ? rival / 4 : 0;
    for (std::size_t crowd = 0; crowd < energizer.size(); ++crowd) {
        energizer[crowd] = 2 + hunting * ((wasted ? 0 : haul) - reserve);
        if (crowd < rules.ghost_points.size()) haul += in_dots(rules.ghost_points[crowd]) * style.haul;
    }
}

}  // namespace gobblenet::inline bot
