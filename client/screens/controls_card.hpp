#pragma once

#include <span>

#include "client/screens/ui/ui.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// One set of steering keys, laid out as on a keyboard. `up` is Action::up or Action::second_up.
void show_key_cluster(Ui& ui, view::Vec centre, input::Action up);

// Who steers with what, for the first seconds of a match.
void show_controls_card(Ui& ui, view::Vec centre, std::span<const PersonInfo> players);

}  // namespace gobblenet::screens
