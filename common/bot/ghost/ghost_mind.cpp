#include "common/bot/ghost/ghost_mind.hpp"

#include "common/bot/ghost/ghost_tactics.hpp"
#include "common/bot/motion.hpp"
#include "common/game/ghosts/steering.hpp"

namespace gobblenet::inline bot {

Direction GhostMind::steer(const Situation& situation, Random& random) {
    constexpr Tick longest_commitment = 24;
    const Tile tile = situation.tile();
    const Tick now = situation.state.tick;
    const bool roaming = situation.self().status == Status::roaming;
    const bool blocked = roaming && !situation.maze.exits(tile).has(way_);
    if (tile == decided_in_ && !blocked && !is_due(now, decided_at_, longest_commitment)) return way_;
    // It keeps watch with its team also from the house.
    tracker_.update(situation, random);
    way_ = roaming ? choose(situation, random) : Direction::none;
    decided_in_ = tile;
    decided_at_ = now;
    return way_;
}

// In a corridor the only choice is to turn back. With no runner near, that need not be weighed in every tile.
bool GhostMind::can_coast(const Situation& situation) const {
    constexpr int near_tiles = 12;
    constexpr Tick longest_coast = 24;
    for (const Seat runner : tracker_.seen()) {
        const Pixel position = situation.state.actors[runner].position;
        if (tiles_apart(situation.maze, situation.self().position, position) <= near_tiles) return false;
    }
    return !is_due(situation.state.tick, weighed_at_, longest_coast);
}

Ways GhostMind::choices(const Situation& situation) const {
    const Actor& self = situation.self();
    const Ways in_reach = ways_in_reach(situation.maze, situation.rules, self);
    const Ways onward = in_reach.without(way_back(self)).without(opposite(self.heading));
    const bool may_reverse = self.blue || (talent_->reverses && situation.state.tick >= self.reverse_ready);
    if (onward.count() == 1 && can_coast(situation)) return onward;
    return may_reverse || onward.empty() ? in_reach : onward;
}

Direction GhostMind::choose(const Situation& situation, Random& random) {
    const Ways ways = choices(situation);
    if (ways.count() < 2) return any_of(ways, random);
    if (random.chance(talent_->blunder_percent)) return any_of(ways.without(way_back(situation.self())), random);

    weighed_at_ = situation.state.tick;
    const WayCosts costs = weigh_ways(situation, *talent_, tracker_, ways);
    Ways best;
    float least = 0;
    for (const Direction way : ways) {
        if (!best.empty() && costs[way] > least) continue;
        best = (costs[way] < least ? Ways{} : best).with(way);
        least = costs[way];
    }
    return any_of(best, random);
}

}  // namespace gobblenet::inline bot
