#include "common/bot/runner/route_search.hpp"

#include <algorithm>

#include "common/game/power.hpp"
#include "common/game/storm.hpp"

namespace gobblenet::inline bot {
namespace {

// For each tile's worth of time.
constexpr float hope_fade = 0.055F;
constexpr float dread_fade = 0.09F;

constexpr float luck = 0.4F;                              // The share of a risk that a route is hoped to outlive.
constexpr float storm_risk = 0.5F / royale::storm_grace;  // Of a tile, for each tick that the runner has been in it.
constexpr float least_stir = 0.05F;

// Ghosts within this share of a fright of an energizer are there for the taking.
constexpr float hunting_range = 0.27F;

float chewing_time(Item meal) {
    constexpr std::array ticks{0.0F, 1.0F, 3.5F};
    return ticks[static_cast<int>(meal)];
}

}  // namespace

Plan RouteSearch::best_plan(const Question& question) {
    const Situation& situation = question.situation;
    const Pace pace(situation, situation.self());
    holders_.resize(all_directions.size() * situation.maze.tile_count());
    const Tile start = situation.tile();
    beam_.assign(1, {.tile = start, .index = situation.maze.index_of(start), .heading = situation.self().heading});
    if (const Tick lost_at = situation.self().lost_at; lost_at != 0) {
        beam_.front().exposure = royale::storm_grace - situation.ticks_until(lost_at);
    }

    const Ways first_ways = ways_in_reach(situation.maze, situation.rules, situation.self());
    if (first_ways.empty()) return {};
    const int depth = std::min(question.talent.depth, Route::max_length);
    for (int length = 0; length < depth; ++length) {
        // Each route goes on in place by its first way, and is copied only for the others.
        for (std::size_t index = 0, count = beam_.size(); index < count; ++index) {
            const Ways ways = length == 0 ? first_ways : ways_from(question, beam_[index]);
            for (const Direction way : ways.without(first_of(ways))) {
                beam_.push_back(beam_[index]);
                extend(question, pace, beam_.back(), length, way);
            }
            extend(question, pace, beam_[index], length, first_of(ways));
        }
        drop_twins();
        keep_best(question.talent.width);
    }
    const Node& best = *std::ranges::max_element(beam_, {}, &Node::promise);
    return {Route(start, std::span(best.ways).first(depth)), best.quiet_for};
}

// A route turns back only where that has a point: after a meal with no dot beyond it.
Ways RouteSearch::ways_from(const Question& question, const Node& node) {
    const Ways exits = question.situation.maze.exits_at(node.index);
    const bool may_turn_back = node.meal != Item::none && !question.valuation.goals.has(moved(node.tile, node.heading));
    const bool in_a_bend = !exits.has(node.heading) && node.meal == Item::dot;
    return may_turn_back && !in_a_bend ? exits : onward_ways(exits, node.heading);
}

void RouteSearch::extend(const Question& question, const Pace& pace, Node& node, int length, Direction way) {
    const Situation& situation = question.situation;
    const Valuation& valuation = question.valuation;

    const float pixels =
        length == 0 ? pace.pixels_to_leave(situation.self(), way) : pace.pixels_across(node.heading, way);
    const float duration =
        pixels * pace.per_pixel(situation.maze.cell_at(node.index).terrain, node.time) + chewing_time(node.meal);
    const Encounter encounter =
        question.forecast.meet({node.index, node.time, node.time + duration, node.powered_until, node.eaten});
    node.value += node.hope * (encounter.ghosts * valuation.ghost + encounter.rivals * valuation.rival);
    node.value -= node.dread * encounter.risk * valuation.caught;
    node.exposure = in_storm(valuation.storm, situation.maze, node.tile) ? node.exposure + duration : 0;
    node.value -= node.dread * storm_risk * node.exposure * valuation.caught;
    if (way == opposite(node.heading)) node.value -= node.hope * valuation.turning_back;
    if (node.goals == 0) node.value -= valuation.impatience;

    const float survival = 1 - std::min(encounter.risk, 1.0F) * (1 - luck);
    const float tiles = duration / pace.per_tile();
    node.hope *= survival * (1 - hope_fade * tiles);
    node.dread *= survival * (1 - dread_fade * tiles);
    node.stir += encounter.risk + encounter.ghosts + encounter.rivals + (node.meal == Item::energizer ? 1.0F : 0.0F);
    if (node.stir < least_stir) node.quiet_for = node.time;
    node.eaten = encounter.eaten;
    node.time += duration;
    node.tile = situation.maze.neighbour(node.tile, way);
    node.index = next_index(situation.maze, node.index, way);
    node.heading = node.ways[length] = way;
    collect(question, node, encounter.forestalled);

    const int steps_to_goal = node.goals == 0 ? question.to_goal.at(node.index) : 0;
    node.promise = node.value - valuation.impatience * static_cast<float>(steps_to_goal);
}

void RouteSearch::collect(const Question& question, Node& node, bool forestalled) {
    const auto& [state, maze, rules, seat] = question.situation;
    const Valuation& valuation = question.valuation;
    node.meal = Item::none;
    if (node.trodden[trodden_bit(node.tile)]) return;
    node.trodden.set(trodden_bit(node.tile));

    float gain = 0;
    if (state.dots.has(node.tile)) node.meal = item_at(state, maze, rules, node.tile);
    if (node.tile == state.drop && state.drop_at != 0 && node.time >= question.situation.ticks_until(state.drop_at)) {
        node.meal = Item::energizer;
    }
    if (node.meal == Item::energizer) {
        const auto fright = static_cast<float>(power_ticks(state, rules));
        const int crowd = question.forecast.crowd(node.index, node.time, fright * hunting_range);
        gain += valuation.energizer[std::min<std::size_t>(crowd, valuation.energizer.size() - 1)];
        node.powered_until = node.time + fright;
    }
    if (node.tile == tile_of(maze.plan().fruit) && node.time < question.situation.ticks_until(state.fruit_until)) {
        gain += valuation.fruit;
    }
    const bool goal = valuation.goals.has(node.tile);
    if (goal) gain += valuation.goal;
    node.value += node.hope * (forestalled && gain > 0 ? gain / 3 : gain);
    if (goal && gain > 0 && ++node.goals == valuation.goals_to_finish) node.hope = node.dread = 0;
}

// Of the routes that enter a tile the same way, only the best is kept, so the beam stays varied.
void RouteSearch::drop_twins() {
    const auto entrance_of = [](const Node& node) { return node.index * 4 + static_cast<int>(node.heading) - 1; };
    for (std::size_t index = 0; index < beam_.size();) {
        std::uint8_t& holder = holders_[entrance_of(beam_[index])];
        if (holder >= index || entrance_of(beam_[holder]) != entrance_of(beam_[index])) {
            holder = static_cast<std::uint8_t>(index++);
            continue;
        }
        if (beam_[index].promise > beam_[holder].promise) beam_[holder] = beam_[index];
        drop(beam_[index]);
    }
}

// There are seldom more than a few too many, so this is quicker than sorting.
void RouteSearch::keep_best(int width) {
    while (std::ssize(beam_) > width) drop(*std::ranges::min_element(beam_, {}, &Node::promise));
}

void RouteSearch::drop(Node& node) {
    node = beam_.back();
    beam_.pop_back();
}

}  // namespace gobblenet::inline bot
