// The dialogs of someone who is on a server. Each borrows the session while it is shown, never while it is opened.
#pragma once

#include <functional>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// An overlay that closes when `show` returns false, on Back, or when the session is no longer in a room.
void open_in_room(App& app, GameClient& client, std::function<bool(Ui&, Session&)> show);

// Each asks first if the kind of game says so.
void ask_to_leave(App& app, GameClient& client);
void ask_to_stop(App& app, GameClient& client, Session& session);

// A spectator asks for a seat, or stops waiting for one.
void toggle_queueing(Session& session);
void show_queue_button(Ui& ui, const Rect& area, Session& session);

void open_match_menu(App& app, GameClient& client);
void open_own_seat(App& app, GameClient& client, int player);

// The vote that is under way, if any, with its two answers, at the right end of this line.
void show_vote(App& app, Ui& ui, Session& session, const Rect& line);

}  // namespace gobblenet::screens
