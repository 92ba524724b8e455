// The parts of a match's results that players and the TV both show.
#pragma once

#include <string>

#include "client/screens/screen.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

// After a cup's match the standings come by themselves, so that everyone sees them.
inline constexpr std::chrono::seconds results_time{12};

// "Ann wins!", "Game over" and the like.
std::string verdict_of(const Results& results);

// That sentence, over what was played.
void show_verdict(const App& app, Ui& ui, Rect area, const Results& results);

// Everyone's points and story.
void show_standings(const App& app, Ui& ui, const Rect& area, const session::Session& session);

}  // namespace gobblenet::screens
