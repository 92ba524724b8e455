#pragma once

#include <chrono>

#include "common/game/rules.hpp"

namespace gobblenet::inline game {

inline constexpr std::chrono::nanoseconds tick_length =
    std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;

}  // namespace gobblenet::inline game
