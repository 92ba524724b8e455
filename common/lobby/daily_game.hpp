#pragma once

#include "common/game/rules.hpp"
#include "common/maze/generator/daily.hpp"

namespace gobblenet::inline lobby {

// Any room can play a daily maze by its name. Only this game ranks there.
inline constexpr GameSettings daily_game{.timed = true};

}  // namespace gobblenet::inline lobby
