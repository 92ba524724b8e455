// What is shown of the connection itself: waiting for it, being refused, and losing it.
#pragma once

#include <optional>
#include <string>

#include "client/screens/ui/ui.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

class App;
class Visit;

// False if the player gives up.
bool show_waiting(Ui& ui, const std::string& text, float seconds);

// Why the server kept the player out of a room, or removed them from it. It asks for a password if one would help.
void open_refusal(App& app, Visit& visit, const Notice& notice);

enum class Answer : std::uint8_t { none, try_again, give_up };

// Why the session ended. Where a password or the player's trust would mend it, it asks and changes the visit's plan.
class EndingPage {
public:
    explicit EndingPage(Visit& visit) : visit_(visit) {}

    void begin(const session::Session& session);
    Answer show(Ui& ui);

private:
    Answer ask_about_key(Ui& ui);

    Visit& visit_;
    session::SessionStatus status_;
    std::optional<PublicKey> offered_key_;
    bool was_online_ = false;
    std::string password_;
};

}  // namespace gobblenet::screens
