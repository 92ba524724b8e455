#pragma once

#include <memory>
#include <optional>

#include "client/screens/components/name_field.hpp"
#include "client/screens/room/chat.hpp"
#include "client/screens/screen.hpp"

namespace gobblenet::screens {

// Who is in the room, what they will play, and their chat: all at once, or on a phone in three tabs.
class LobbyPage {
public:
    LobbyPage(App& app, GameClient& client) : app_(app), client_(client) {}

    // True if the player asks to go back.
    bool show(Ui& ui, Session& session, std::string back_label);

    bool is_naming() const { return naming_; }  // The player's name is being typed.

private:
    std::string title(const Session& session) const;
    std::string whereabouts(const Session& session) const;
    void show_at_once(Ui& ui, Session& session);
    void show_in_tabs(Ui& ui, Session& session);
    void show_tabs(Ui& ui, const Rect& row, const Session& session);
    void show_players_tab(Ui& ui, Rect area, Session& session);
    void show_own_card(Ui& ui, Column& rows, Session& session);
    void show_game_tab(Ui& ui, const Rect& area, Session& session);
    void show_options(Ui& ui, Column& rows, Session& session);
    void show_links(Ui& ui, Column& cells, const Session& session, bool invite);

    App& app_;
    GameClient& client_;
    ChatBox chat_;
    NameField name_;
    int tab_ = 0;
    std::int64_t chat_read_ = 0;
    bool naming_ = false;
    bool showing_watchers_ = false;
    // The owner's latest edit, shown until the server has had time to answer, so that quick presses add up.
    RoomOptions draft_;
    Time draft_until_;
};

// The lobby during a match.
std::unique_ptr<Screen> make_room_screen(App& app, GameClient& client);

// Two rows: the role and the colour of one of the people at this computer.
void choose_seat(Ui& ui, Column& rows, Session& session, int player);

// The button with which the player says that they are ready.
void show_ready(Ui& ui, const Rect& area, Session& session);

// How many are ready, or how soon the match starts.
std::string describe_readiness(const RoomInfo& room, Time now);
void show_readiness(Ui& ui, const Rect& line, Align align, const RoomInfo& room, Time now);

}  // namespace gobblenet::screens
