// Up to four people at one computer: their names, their devices, and how they join.
#pragma once

#include <string>

#include "client/screens/app.hpp"

namespace gobblenet::screens {

// Of a player after the first, as it is kept and edited.
std::string& name_setting(App& app, int player);
std::vector<std::string> couch_names(App& app);

// "Gamepad 2", "W A S D", or what is missing.
std::string device_name(App& app, const Ui& ui, int player);

// A touch screen steers one player, and gets no row.
bool choose_player_count(App& app, Ui& ui, Column& rows);

// A first press on a gamepad adds a player, and Back on theirs takes them away. Call it before the page's controls.
void admit_gamepads(App& app, Ui& ui);
// A key does the same for the second set of keys. Call it after the page's fields, and its footer.
void admit_keys(App& app, Ui& ui);

}  // namespace gobblenet::screens
