// The `wander` skill, which needs no state: it turns at random about twice a second.
#pragma once

#include "common/game/rules.hpp"
#include "common/maze/random.hpp"

namespace gobblenet::inline bot {

struct Whim {
    Direction way = Direction::none;
    Tick lasts = 0;

    // Always another way than this one.
    Whim next(Random& random) const {
        Direction turned = way == Direction::none ? all_directions[random.below(4)] : clockwise(way);
        for (int turns = random.below(3); turns > 0; --turns) turned = clockwise(turned);
        return {turned, ticks_per_second / 4 + random.below(ticks_per_second / 2 + 1)};
    }
};

}  // namespace gobblenet::inline bot
