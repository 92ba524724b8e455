// The TV and the clean feed: a screen that takes no seat, finds the players and comes back by itself.
#pragma once

#include <memory>

#include "client/screens/connection/game_plan.hpp"
#include "client/screens/screen.hpp"

namespace gobblenet::screens {

// Throws as GameClient does.
std::unique_ptr<Screen> make_broadcast_screen(App& app, GamePlan plan);

}  // namespace gobblenet::screens
