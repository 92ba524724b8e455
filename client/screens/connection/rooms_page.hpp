#pragma once

#include "client/screens/components/name_field.hpp"
#include "client/screens/connection/game_client.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// A server's rooms, for someone who is in none of them.
class RoomsPage {
public:
    RoomsPage(App& app, GameClient& client) : app_(app), client_(client) {}

    // Keeps the list fresh. A server with a single room, as Host makes, is entered without a stop here.
    void update(Session& session);
    void stop_here_from_now_on() { may_skip_ = false; }

    // True if the player asks to go back.
    bool show(Ui& ui, Session& session);

private:
    void show_controls(Ui& ui, Column rows, Session& session);
    JoinRequest request_for(const std::string& room, JoinPolicy policy) const;
    void enter(Session& session, const std::string& room);
    void open_new_room_dialog(const RoomOptions& defaults);

    App& app_;
    GameClient& client_;
    NameField name_;
    std::vector<RoomSummary> rooms_;
    Time next_listing_;
    bool may_skip_ = true;
};

}  // namespace gobblenet::screens
