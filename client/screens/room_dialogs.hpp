// The dialogs of someone who is on a server. Each borrows the session while it is shown, never while it is opened.
#pragma once

#include <string>

#include "client/screens/ui/ui.hpp"
#include "client/session/session.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class App;
class Visit;

inline constexpr std::string_view hosting_warning = "You are the host, so this ends the game for everyone.";

// Leaves the room, after asking if it is not a solo game.
void ask_to_leave(App& app, Visit& visit);
void ask_to_stop(App& app, Visit& visit);

// A spectator asks for a seat, or stops waiting for one.
void toggle_queueing(session::Session& session);

void open_match_menu(App& app, Visit& visit);
void open_invitation(App& app, Visit& visit);
void open_own_seat(App& app, Visit& visit);
void open_person(App& app, Visit& visit, const PersonInfo& person);

// The vote that is under way, if any, with its two answers.
void show_vote(App& app, Ui& ui, session::Session& session, view::Vec right_middle = {928, 40});

}  // namespace gobblenet::screens
