#pragma once

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

class App;

// One set of steering keys, laid out as on a keyboard. `up` is Action::up or Action::second_up.
void show_key_cluster(Ui& ui, Vec centre, Action up);

void show_swiping_finger(Ui& ui, Vec centre, float seconds);

// What a touch screen shows in place of the card below.
void show_swipe_card(Ui& ui, const Rect& card, float seconds);

// Who steers with what, for the first seconds of a match.
void show_controls_card(App& app, Ui& ui, Vec centre);

}  // namespace gobblenet::screens
