#pragma once

#include <cstdint>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// Between a cup's matches: its standings, and the vote on the next game. After the last, the podium.
class CupPage {
public:
    enum class Exit : std::uint8_t { none, to_results, to_lobby };

    CupPage(App& app, GameClient& client) : app_(app), client_(client) {}

    void begin();  // Starts the standings moving.
    Exit show(Ui& ui, Session& session);

private:
    void show_body(Ui& ui, Rect body, Session& session);
    static Exit show_buttons(Ui& ui, Rect area, Session& session);

    App& app_;
    GameClient& client_;
    Time since_;
    std::int64_t earlier_chat_ = -1;
};

// Whether the room's last match was part of a cup.
inline bool has_cup_page(const Cup& cup) {
    return cup.length > 0 && cup.played > 0;
}

}  // namespace gobblenet::screens
