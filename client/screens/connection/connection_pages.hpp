// What is shown of the connection itself: waiting for it, being refused, and losing it.
#pragma once

#include <optional>
#include <string>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// False if the player gives up.
bool show_waiting(Ui& ui, const std::string& text, float seconds);

// Why the server kept the player out of a room, or removed them from it. It asks for a password if one would help.
void open_refusal(App& app, GameClient& client, const Session& session, const Notice& notice);

enum class Answer : std::uint8_t { none, try_again, give_up };

// Why the session ended. Where a password or the player's trust would mend it, it asks and changes the client's plan.
class EndingPage {
public:
    explicit EndingPage(GameClient& client) : client_(client) {}

    void begin(const Session& session);
    Answer show(Ui& ui);

private:
    GameClient& client_;
    session::SessionStatus status_;
    std::optional<PublicKey> offered_key_;
    bool was_online_ = false;
    std::string password_;
};

}  // namespace gobblenet::screens
