// Leads a player through every screen, with a full party and long names.
#pragma once

#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {

using TourStop = std::function<void(const std::string& name, Player& player)>;

void tour_installed_game(const platform::Viewport& viewport, const TourStop& stop);
void tour_page(const platform::Viewport& viewport, const TourStop& stop);

// Whole games alone on a page, in a maze so small that they end by themselves, and the daily maze twice.
void tour_solo_games(const platform::Viewport& viewport, const TourStop& stop);

// Three matches and their podium, as a moderator. Up to four play short games of classic, and more play tag.
void tour_cup(const platform::Viewport& viewport, const TourStop& stop, std::size_t people = 4);

// The same cup on a TV and on a clean feed.
void tour_broadcast(const platform::Viewport& viewport, const TourStop& stop, std::size_t people = 4);

}  // namespace gobblenet::screens
