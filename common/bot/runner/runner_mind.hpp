#pragma once

#include "common/bot/runner/route_search.hpp"
#include "common/bot/runner/valuation.hpp"
#include "common/bot/situation.hpp"
#include "common/bot/talent.hpp"

namespace gobblenet::inline bot {

// Plans a route, follows it for as long as its reactions take, and plans again.
class RunnerMind {
public:
    RunnerMind(const Situation& situation, const Talent& talent)
        : talent_(&talent.runner), score_(situation.self().score) {}

    Direction steer(const Situation& situation, Random& random);

private:
    void think(const Situation& situation, Random& random);
    SeatSet notice(const Situation& situation, Random& random) const;
    Plan plan(const Situation& situation, Random& random) const;

    const RunnerTalent* talent_;
    Route route_;
    Tick planned_at_ = 0;
    Tick patience_ = 0;  // How long this route is followed.
    Tick turned_back_at_ = 0;
    Temper temper_;
    Direction heading_ = Direction::none;  // When it last steered.
    int score_ = 0;
};

}  // namespace gobblenet::inline bot
