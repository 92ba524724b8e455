// How good each way out of its tile is for a ghost that flees, hunts or searches.
#pragma once

#include <array>

#include "common/bot/talent.hpp"
#include "common/bot/tracker.hpp"

namespace gobblenet::inline bot {

// Roughly in tiles of detour; the lowest is best.
struct WayCosts {
    std::array<float, all_directions.size() + 1> values{};

    float& operator[](Direction way) { return values[static_cast<int>(way)]; }
    float operator[](Direction way) const { return values[static_cast<int>(way)]; }
};

WayCosts weigh_ways(const Situation& situation, const GhostTalent& talent, const Tracker& tracker, Ways ways);

}  // namespace gobblenet::inline bot
