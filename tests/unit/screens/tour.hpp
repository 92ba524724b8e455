// Leads a player through every screen, with a full party and long names.
#pragma once

#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {

using TourStop = std::function<void(const std::string& name, Player& player)>;

void tour_installed_game(const platform::Viewport& viewport, const TourStop& stop);
void tour_page(const platform::Viewport& viewport, const TourStop& stop);

}  // namespace gobblenet::screens
