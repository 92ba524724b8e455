#include "common/bot/route_search.hpp"

#include <algorithm>
#include <numeric>

#include "common/game/queries.hpp"

namespace gobblenet {
namespace {

// For each tile's worth of time.
constexpr float hope_fade = 0.055F;
constexpr float dread_fade = 0.09F;

constexpr float luck = 0.4F;  // The share of a risk that a route is hoped to outlive.
constexpr float hunting_range =
    0.27F;  // Ghosts within this share of a fright of an energizer are there for the taking.

float chewing_time(Item meal) {
    constexpr std::array ticks{0.0F, 1.0F, 3.5F};
    return ticks[static_cast<int>(meal)];
}

}  // namespace

Route RouteSearch::best_route(const Question& question) {
    const Situation& situation = question.situation;
    const Pace pace(situation, situation.self());
    nodes_.assign(1, {.tile = situation.tile(), .heading = situation.self().heading});

    int layer = 0;
    int length = 0;
    for (; length < std::min(question.talent.depth, Route::max_length); ++length) {
        const int layer_end = static_cast<int>(nodes_.size());
        candidates_.clear();
        for (int parent = layer; parent < layer_end; ++parent) {
            const Ways ways = parent == 0 ? ways_in_reach(situation.maze, situation.rules, situation.self())
                                          : ways_from(question, nodes_[parent]);
            for (const Direction way : all_directions) {
                if (ways.has(way)) extend(question, pace, parent, way);
            }
        }
        if (candidates_.empty()) break;
        keep_best(question.talent.width);
        layer = layer_end;
    }
    const auto best = std::ranges::max_element(nodes_.begin() + layer, nodes_.end(), {}, &Node::promise);
    return route_to(static_cast<int>(best - nodes_.begin()), length);
}

// A route turns back only where that has a point: after a meal with no dot beyond it.
Ways RouteSearch::ways_from(const Question& question, const Node& node) {
    const Maze& maze = question.situation.maze;
    const bool may_turn_back = node.meal != Item::none && !question.appetite.goals.has(moved(node.tile, node.heading));
    const bool in_a_bend = !maze.exits(node.tile).has(node.heading) && node.meal == Item::dot;
    return may_turn_back && !in_a_bend ? maze.exits(node.tile) : onward_ways(maze.exits(node.tile), node.heading);
}

void RouteSearch::extend(const Question& question, const Pace& pace, int parent, Direction way) {
    const Situation& situation = question.situation;
    const Appetite& appetite = question.appetite;
    Node node = nodes_[parent];

    const float pixels =
        parent == 0 ? pace.pixels_to_leave(situation.self(), way) : pace.pixels_across(node.heading, way);
    const float duration =
        pixels * pace.per_pixel(situation.maze.cell(node.tile).terrain, node.time) + chewing_time(node.meal);
    const Encounter encounter =
        question.forecast.meet({node.tile, node.time, node.time + duration, node.powered_until, node.eaten});
    node.value += node.hope * (encounter.ghosts * appetite.ghost + encounter.rivals * appetite.rival);
    node.value -= node.dread * encounter.risk * appetite.caught;
    if (way == opposite(node.heading)) node.value -= node.hope * appetite.turning_back;
    if (node.goals == 0) node.value -= appetite.impatience;

    const float survival = 1 - std::min(encounter.risk, 1.0F) * (1 - luck);
    const float tiles = duration / pace.per_tile();
    node.hope *= survival * (1 - hope_fade * tiles);
    node.dread *= survival * (1 - dread_fade * tiles);
    node.eaten = encounter.eaten;
    node.time += duration;
    node.tile = situation.maze.neighbour(node.tile, way);
    node.heading = way;
    node.parent = static_cast<std::int16_t>(parent);
    collect(question, node, encounter.forestalled);

    const int steps_to_goal = node.goals == 0 ? question.to_goal.at(node.tile) : 0;
    node.promise = node.value - appetite.impatience * static_cast<float>(steps_to_goal);
    offer(node);
}

void RouteSearch::collect(const Question& question, Node& node, bool forestalled) {
    const auto& [state, maze, rules, seat] = question.situation;
    const Appetite& appetite = question.appetite;
    node.meal = Item::none;
    if (node.trodden[trodden_bit(node.tile)]) return;
    node.trodden.set(trodden_bit(node.tile));

    float gain = 0;
    if (state.dots.has(node.tile)) node.meal = item_at(state, maze, rules, node.tile);
    if (node.meal == Item::energizer) {
        const float fright = static_cast<float>(question.situation.level().fright_half_steps) / 2;
        const int crowd = question.forecast.crowd(node.tile, node.time, fright * hunting_range);
        gain += appetite.energizer[std::min<std::size_t>(crowd, appetite.energizer.size() - 1)];
        node.powered_until = node.time + fright;
    }
    if (node.tile == tile_of(maze.plan().fruit) && node.time < question.situation.ticks_until(state.fruit_until)) {
        gain += appetite.fruit;
    }
    const bool goal = appetite.goals.has(node.tile);
    if (goal) gain += appetite.goal;
    node.value += node.hope * (forestalled && gain > 0 ? gain / 3 : gain);
    if (goal && gain > 0 && ++node.goals == appetite.goals_to_finish) node.hope = node.dread = 0;
}

// Of the routes that enter a tile the same way, only the best is kept, so the beam stays varied.
void RouteSearch::offer(const Node& node) {
    const auto twin = std::ranges::find_if(
        candidates_, [&](const Node& other) { return other.tile == node.tile && other.heading == node.heading; });
    if (twin == candidates_.end()) {
        candidates_.push_back(node);
    } else if (node.promise > twin->promise) {
        *twin = node;
    }
}

void RouteSearch::keep_best(int width) {
    ranking_.resize(candidates_.size());
    std::iota(ranking_.begin(), ranking_.end(), 0);
    if (std::ssize(ranking_) > width) {
        // Ties are broken by index, so every standard library gives the same order.
        std::ranges::sort(ranking_, {}, [&](int index) { return std::pair(-candidates_[index].promise, index); });
        ranking_.resize(width);
    }
    for (const int index : ranking_) nodes_.push_back(candidates_[index]);
}

Route RouteSearch::route_to(int leaf, int length) const {
    std::array<Direction, Route::max_length> ways{};
    for (int step = length - 1; step >= 0; --step) {
        ways[step] = nodes_[leaf].heading;
        leaf = nodes_[leaf].parent;
    }
    return {nodes_.front().tile, std::span(ways).first(length)};
}

}  // namespace gobblenet
