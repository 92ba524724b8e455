#pragma once

#include <string>
#include <vector>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

bool has_people(const RoomInfo& room);  // In seats.

// Keeps a screen that nobody is at connected, and in the room where the players are.
class RoomFinder {
public:
    // The client's plan must have a request to join.
    RoomFinder(App& app, GameClient& client) : app_(app), client_(client), request_(*client.plan().join) {}

    // These two replace the session, so it must not be borrowed.
    void reconnect();
    void reconnect_if_due();
    // Once a frame. While a dialog covers the screen, it asks for no room.
    void follow(Session& session, bool is_covered);

    bool has_ended() const { return has_ended_; }
    bool needs_answer() const { return needs_answer_; }      // It does not reconnect until a person says so.
    const std::string& trouble() const { return trouble_; }  // Why it is in no room.

private:
    void follow_status(const Session& session);
    void hear(Session& session, const Notice& notice, bool is_covered);
    void note_trouble(const std::string& text);
    void find_players(Session& session);
    void move_to_busiest(Session& session, const std::vector<RoomSummary>& rooms) const;
    std::string given_password() const;

    App& app_;
    GameClient& client_;
    JoinRequest request_;
    std::string trouble_;
    Time next_try_;
    bool has_ended_ = false;
    bool needs_answer_ = false;
};

}  // namespace gobblenet::screens
