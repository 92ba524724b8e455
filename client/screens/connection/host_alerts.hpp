#pragma once

#include <deque>
#include <memory>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// Tells whoever runs the server of its problems, and asks about anyone whom it has turned away.
class HostAlerts {
public:
    HostAlerts(App& app, GameClient& client) : app_(app), client_(client) {}

    // A question waits while a match is on the screen, until the host opens the menu or the match ends.
    void update(bool is_in_match);

private:
    void ask_about(const Ip& ip);

    App& app_;
    GameClient& client_;
    std::deque<Ip> turned_away_;
    std::weak_ptr<bool> question_is_open_;  // The question holds it.
};

}  // namespace gobblenet::screens
