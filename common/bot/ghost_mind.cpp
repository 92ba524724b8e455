#include "common/bot/ghost_mind.hpp"

#include "common/bot/ghost_tactics.hpp"
#include "common/bot/motion.hpp"
#include "common/game/steering.hpp"

namespace gobblenet {

Direction GhostMind::steer(const Situation& situation, Random& random) {
    constexpr Tick longest_commitment = 24;
    const Tile tile = situation.tile();
    const Tick now = situation.state.tick;
    const bool roaming = situation.self().status == Status::roaming;
    const bool blocked = roaming && !situation.maze.exits(tile).has(way_);
    if (tile != decided_in_ || blocked || is_due(now, decided_at_, longest_commitment)) {
        // It keeps watch with its team also from the house.
        tracker_.update(situation, random);
        way_ = roaming ? choose(situation, random) : Direction::none;
        decided_in_ = tile;
        decided_at_ = now;
    }
    return way_;
}

Ways GhostMind::choices(const Situation& situation) const {
    const Actor& self = situation.self();
    const Ways in_reach = ways_in_reach(situation.maze, situation.rules, self);
    const Ways onward = in_reach.without(way_back(self)).without(opposite(self.heading));
    const bool may_reverse = self.blue || (talent_->reverses && situation.state.tick >= self.reverse_ready);
    return may_reverse || onward.empty() ? in_reach : onward;
}

Direction GhostMind::choose(const Situation& situation, Random& random) const {
    const Ways ways = choices(situation);
    if (ways.count() < 2) return any_of(ways, random);
    if (random.chance(talent_->blunder_percent)) return any_of(ways.without(way_back(situation.self())), random);

    const WayCosts costs = weigh_ways(situation, *talent_, tracker_, ways);
    Ways best;
    float least = 0;
    for (const Direction way : all_directions) {
        if (!ways.has(way) || (!best.empty() && costs[way] > least)) continue;
        best = (costs[way] < least ? Ways{} : best).with(way);
        least = costs[way];
    }
    return any_of(best, random);
}

}  // namespace gobblenet
