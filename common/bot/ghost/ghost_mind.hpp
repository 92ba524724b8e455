#pragma once

#include "common/bot/talent.hpp"
#include "common/bot/tracker.hpp"

namespace gobblenet::inline bot {

// Chooses a way out of each tile that the ghost enters.
class GhostMind {
public:
    GhostMind(const Situation& situation, const Talent& talent)
        : talent_(&talent.ghost), tracker_(situation, talent.ghost.guesses) {}

    Direction steer(const Situation& situation, Random& random);

private:
    bool can_coast(const Situation& situation) const;
    Ways choices(const Situation& situation) const;
    Direction choose(const Situation& situation, Random& random);

    const GhostTalent* talent_;
    Tracker tracker_;
    Tile decided_in_;
    Tick decided_at_ = 0;
    Tick weighed_at_ = 0;
    Direction way_ = Direction::none;
};

}  // namespace gobblenet::inline bot
