#pragma once

#include "client/screens/furniture.hpp"
#include "client/session/session.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class Visit;

// A server's rooms, for someone who is in none of them.
class RoomsPage {
public:
    RoomsPage(App& app, Visit& visit) : app_(app), visit_(visit) {}

    // Keeps the list fresh. A server with a single room, as Host makes, is entered without a stop here.
    void update(session::Session& session);
    void stop_here_from_now_on() { may_skip_ = false; }

    // True if the player asks to go back.
    bool show(Ui& ui, session::Session& session);

private:
    JoinRequest request_for(const std::string& room, JoinPolicy policy) const;
    void enter(session::Session& session, const std::string& room);
    void open_new_room_dialog(const RoomOptions& defaults);

    App& app_;
    Visit& visit_;
    NameField name_;
    std::vector<RoomSummary> rooms_;
    Time next_listing_;
    bool may_skip_ = true;
};

}  // namespace gobblenet::screens
