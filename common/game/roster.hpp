#pragma once

#include <array>
#include <string>

#include "common/game/state.hpp"

namespace gobblenet::inline game {

inline constexpr int colour_count = max_seats;

// Who sits in a seat. The name is empty if nobody does.
struct RosterEntry {
    std::string name;
    int colour = 0;  // From 0 to colour_count - 1; the client gives each a colour and a shape.
    bool bot = false;
    bool operator==(const RosterEntry&) const = default;
};

using Roster = std::array<RosterEntry, max_seats>;

}  // namespace gobblenet::inline game
