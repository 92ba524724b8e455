// How friends get to this room: its link, the link as a QR code, and a hosted game's addresses.
#pragma once

#include <string>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// Whether open_invitation has anything to tell.
bool can_invite(GameClient& client, const Session& session);

// Empty in streamer mode too.
std::string link_on_show(const App& app, const GameClient& client, const Session& session);

void show_qr_code(Ui& ui, const Rect& square, const std::string& link);

void open_invitation(App& app, GameClient& client);

}  // namespace gobblenet::screens
