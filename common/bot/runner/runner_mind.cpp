#include "common/bot/runner/runner_mind.hpp"

#include <algorithm>
#include <utility>

#include "common/bot/runner/rehearsal.hpp"

namespace gobblenet::inline bot {
namespace {

// Nothing in it outlives a decision, so all the runners on a thread share one.
struct RunnerScratch {
    Forecast forecast;
    DistanceMap to_goal;
    RouteSearch search;
};

bool is_moving(const State& state) {
    return state.phase == Phase::playing && state.freeze_ends == 0;
}

}  // namespace

Direction RunnerMind::steer(const Situation& situation, Random& random) {
    const State& state = situation.state;
    const Actor& self = situation.self();
    if (self.status != Status::roaming) return Direction::none;
    if (self.heading == opposite(std::exchange(heading_, self.heading))) turned_back_at_ = state.tick;
    const bool on_route = route_.follow(situation.maze, self);
    if (!on_route || (is_moving(state) && is_due(state.tick, planned_at_, patience_))) {
        think(situation, random);
        if (!route_.follow(situation.maze, self)) return Direction::none;
    }
    return route_.joystick(situation.maze, self);
}

void RunnerMind::think(const Situation& situation, Random& random) {
    constexpr Tick resolve = 3 * ticks_per_second / 4;  // How long it is loath to turn back again.
    constexpr float trusted_share = 0.15F;              // Of the quiet stretch of a route. The forecast ages quickly.
    const State& state = situation.state;
    const Tick elapsed = std::clamp(state.tick - std::exchange(planned_at_, state.tick), 0, patience_);
    const bool scored = std::exchange(score_, situation.self().score) != situation.self().score;
    temper_.hunger = scored || !is_moving(state) ? 0 : temper_.hunger + elapsed;
    temper_.just_turned = !is_due(state.tick, turned_back_at_, resolve);

    const auto [route, quiet_for] = plan(situation, random);
    route_ = route;
    // Uneven reactions look human, and keep a server's bots from all thinking on the same tick.
    const Tick reaction = std::max(talent_->reaction, static_cast<Tick>(quiet_for * trusted_share));
    patience_ = reaction * 3 / 4 + random.below(reaction / 2 + 2);
}

SeatSet RunnerMind::notice(const Situation& situation, Random& random) const {
    SeatSet noticed;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = situation.state.actors[seat];
        if (seat == situation.seat || actor.role == Role::none || actor.unknown) continue;
        const bool in_range =
            tiles_apart(situation.maze, situation.self().position, actor.position) <= talent_->notice_tiles;
        if (in_range && !random.chance(talent_->lapse_percent)) noticed.insert(seat);
    }
    return noticed;
}

Plan RunnerMind::plan(const Situation& situation, Random& random) const {
    static thread_local RunnerScratch scratch;
    auto& [forecast, to_goal, search] = scratch;

    const Valuation valuation(situation, *talent_, temper_);
    to_goal.reset(situation.maze);
    (valuation.goals & situation.maze.floor()).for_each([](Tile goal) { scratch.to_goal.add_source(goal); });
    to_goal.flood_inward(DistanceMap::unreached);
    forecast.update(situation, notice(situation, random), talent_->depth);

    const RouteSearch::Question question{situation, *talent_, valuation, forecast, to_goal};
    Plan best = search.best_plan(question);
    if (!talent_->cunning || !can_rehearse(situation)) return best;

    // Each failed rehearsal teaches the forecast one catch. If all fail, the latest catch leaves most time to escape.
    constexpr int most_rehearsals = 4;
    Route longest_lived = best.route;
    Tick longest_life = 0;
    for (int attempt = 0; attempt < most_rehearsals; ++attempt) {
        if (attempt > 0) best = search.best_plan(question);
        const std::optional<Mishap> mishap = rehearse(situation, best.route, Random::seeded(random.next()));
        if (!mishap) return best;
        if (mishap->after > longest_life) {
            longest_lived = best.route;
            longest_life = mishap->after;
        }
        forecast.add_catch(mishap->tile, static_cast<float>(mishap->after));
    }
    return {longest_lived};
}

}  // namespace gobblenet::inline bot
