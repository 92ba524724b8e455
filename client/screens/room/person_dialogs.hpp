// What can be done about someone else in the room: by any player, by its owner and by a moderator.
#pragma once

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

void open_person(App& app, GameClient& client, const PersonInfo& person);  // Or a bot.

// For a moderator: who has spoken of late, including those who have left.
void open_recent_speakers(App& app, GameClient& client);

// Only the owner can work it, and only between matches.
void choose_handicap(Ui& ui, const Rect& area, std::string label, Session& session, const PersonInfo& person);

}  // namespace gobblenet::screens
