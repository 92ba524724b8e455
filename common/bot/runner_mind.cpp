#include "common/bot/runner_mind.hpp"

#include "common/bot/rehearsal.hpp"
#include "common/bot/route_search.hpp"

namespace gobblenet {
namespace {

// Nothing in it outlives a decision, so all the runners on a thread share one.
struct RunnerScratch {
    Forecast forecast;
    DistanceMap to_goal;
    RouteSearch search;
};

}  // namespace

Direction RunnerMind::steer(const Situation& situation, Random& random) {
    const State& state = situation.state;
    const Actor& self = situation.self();
    if (self.status != Status::roaming) return Direction::none;
    const bool on_route = route_.follow(situation.maze, self);
    const bool moving = state.phase == Phase::playing && state.freeze_ends == 0;
    if (!on_route || (moving && is_due(state.tick, planned_at_, patience_))) {
        temper_.hunger = self.score == score_ && moving ? temper_.hunger + patience_ : 0;
        if (self.heading == opposite(heading_)) turned_back_at_ = state.tick;
        temper_.just_turned = !is_due(state.tick, turned_back_at_, ticks_per_second / 2);
        heading_ = self.heading;
        score_ = self.score;
        planned_at_ = state.tick;
        // Uneven reactions look human, and keep a server's bots from all thinking on the same tick.
        patience_ = talent_->reaction * 3 / 4 + random.below(talent_->reaction / 2 + 2);
        route_ = plan(situation, random);
        if (!route_.follow(situation.maze, self)) return Direction::none;
    }
    return route_.joystick(situation.maze, self);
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

Route RunnerMind::plan(const Situation& situation, Random& random) const {
    static thread_local RunnerScratch scratch;
    auto& [forecast, to_goal, search] = scratch;

    const Appetite appetite(situation, *talent_, temper_);
    to_goal.reset(situation.maze);
    (appetite.goals & situation.maze.floor()).for_each([](Tile goal) { scratch.to_goal.add_source(goal); });
    to_goal.flood_inward(DistanceMap::unreached);
    const float horizon = static_cast<float>(talent_->depth + 2) * Pace(situation, situation.self()).per_tile();
    forecast.update(situation, notice(situation, random), horizon);

    const RouteSearch::Question question{situation, *talent_, appetite, forecast, to_goal};
    Route route = search.best_route(question);
    if (!talent_->cunning || !can_rehearse(situation)) return route;

    // Each failed rehearsal teaches the forecast one catch. If all fail, the latest catch leaves most time to escape.
    constexpr int most_rehearsals = 4;
    Route longest_lived = route;
    Tick longest_life = 0;
    for (int attempt = 0; attempt < most_rehearsals; ++attempt) {
        if (attempt > 0) route = search.best_route(question);
        const std::optional<Mishap> mishap = rehearse(situation, route, Random::seeded(random.next()));
        if (!mishap) return route;
        if (mishap->after > longest_life) {
            longest_lived = route;
            longest_life = mishap->after;
        }
        forecast.add_catch(mishap->tile, static_cast<float>(mishap->after));
    }
    return longest_lived;
}

}  // namespace gobblenet
