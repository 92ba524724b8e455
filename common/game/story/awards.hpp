// Something true and kind to say of every player of a match.
#pragma once

#include <array>
#include <string>

#include "common/game/story/statistics.hpp"

namespace gobblenet::inline game {

struct Award {
    std::string title;   // "Top hunter"
    std::string detail;  // "Most catches: 7"
    bool operator==(const Award&) const = default;
};

inline constexpr std::size_t max_award_title = 20;
inline constexpr std::size_t max_award_detail = 48;

// By seat. An award says "most" or "longest" only if no other of the players did as well, and "joint" if none did
// better. Whoever leads in nothing gets the thing in which they came nearest. Titles differ where they can.
std::array<Award, max_seats> give_awards(const Statistics& statistics, SeatSet players);

}  // namespace gobblenet::inline game
