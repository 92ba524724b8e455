#pragma once

#include <memory>
#include <optional>

#include "client/screens/chat.hpp"
#include "client/screens/screen.hpp"

namespace gobblenet::screens {

// Who is in the room, what they will play, and their chat.
class LobbyPage {
public:
    LobbyPage(App& app, Visit& visit) : app_(app), visit_(visit) {}

    // True if the player asks to go back.
    bool show(Ui& ui, session::Session& session, std::string back_label);

private:
    void show_heading(Ui& ui, const session::Session& session);
    void show_people(Ui& ui, const session::Session& session);
    void show_person(Ui& ui, const view::Rect& row, const PersonInfo& person, const session::Session& session);
    void show_options(Ui& ui, session::Session& session);
    void show_buttons(Ui& ui, session::Session& session);

    App& app_;
    Visit& visit_;
    ChatBox chat_;
    bool showing_watchers_ = false;
    // The owner's latest edit, shown until the server has had time to answer, so that quick presses add up.
    RoomOptions draft_;
    Time draft_until_;
};

// The lobby during a match.
std::unique_ptr<Screen> make_room_screen(App& app, Visit& visit);

// Two rows: the role and the colour of one of the people at this computer.
void choose_seat(Ui& ui, Column& rows, session::Session& session, int player);

// How many are ready, or how soon the match starts.
void show_readiness(Ui& ui, const RoomInfo& room, Time now);

}  // namespace gobblenet::screens
