// After a solo game: how close it came to the player's best, and what they did.
#pragma once

#include "client/screens/solo/solo_goal.hpp"
#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

// The results must have one standing.
void show_solo_results(Ui& ui, Rect area, const Results& results, const SoloOutcome& outcome);

}  // namespace gobblenet::screens
