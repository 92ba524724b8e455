#include "common/bot/appetite.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"

namespace gobblenet {
namespace {

TileSet goals_of(const Situation& situation) {
    const auto& [state, maze, rules, seat] = situation;
    if (state.portals_open) {
        TileSet portals;
        for (const Tile portal : maze.plan().portals) portals.insert(portal);
        return portals;
    }
    if (!rules.energizers) return state.dots;
    const TileSet dots = state.dots ^ (state.dots & maze.energizers());
    return dots == TileSet{} ? state.dots : dots;
}

int goals_to_finish_level(const Situation& situation, const TileSet& goals) {
    if (situation.state.portals_open) return 1;
    const LevelGoal goal = situation.rules.goal;
    const bool ends =
        goal == LevelGoal::eat_dots || (goal == LevelGoal::eat_everything && goals == situation.state.dots);
    return ends ? goals.count() : 0;
}

}  // namespace

Appetite::Appetite(const Situation& situation, const RunnerTalent& talent, Tick hunger)
    : goals(goals_of(situation)), goals_to_finish(goals_to_finish_level(situation, goals)) {
    const auto& [state, maze, rules, seat] = situation;
    const auto in_dots = [&](int points) {
        return talent.greed * static_cast<float>(points) / static_cast<float>(rules.dot_points);
    };
    const float seconds_hungry = static_cast<float>(hunger) / ticks_per_second;

    // In tag the last dots bring a prize nearer.
    if (rules.settings.mode == Mode::tag) goal += in_dots(tag::clear_points) / static_cast<float>(goals.count() + 20);
    impatience = 0.3F * (1 + seconds_hungry * 0.3F);
    caught = talent.fear * 1 / (1 + seconds_hungry * seconds_hungry / 400);
    prey = in_dots(rules.ghost_points[std::min(state.ghosts_eaten + 1, 3)]) * 1;
    if (state.fruit_until > state.tick) {
        constexpr float most = 80;
        fruit = std::min(in_dots(situation.level().fruit_points) * 2, most);
    }

    // A fright too short to hunt in makes an energizer just another dot, and a way out.
    const float hunting =
        std::min(static_cast<float>(situation.level().fright_half_steps) / (4 * half_steps_per_second), 1.0F);
    const bool only_energizers_left = goals == state.dots && !state.portals_open;
    float reserve = 0;
    if (talent.saves_energizers) {
        const float patience = only_energizers_left ? std::max(1 - seconds_hungry / 6, 0.0F) : 1;
        reserve = in_dots(rules.ghost_points[2]) * 0.6F * patience;
    }
    float haul = 0;
    for (std::size_t near = 0; near < energizer.size(); ++near) {
        const bool wasted = state.fright_left > half_steps_per_second;
        energizer[near] = 2 + hunting * ((wasted ? 0 : haul) - reserve);
        if (near < rules.ghost_points.size()) haul += in_dots(rules.ghost_points[near]) * 0.5F;
    }
}

}  // namespace gobblenet
