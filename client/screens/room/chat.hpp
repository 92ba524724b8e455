#pragma once

#include <deque>

#include "client/screens/connection/game_client.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// The last `count` lines, each on a dark strip, from the bottom of the area up.
void show_recent_chat(Ui& ui, const Rect& area, const std::deque<ChatLine>& chat, int count);

// The room's chat, which scrolls, and a field to add to it. Those without a keyboard also get a few reactions.
class ChatBox {
public:
    // True when Enter is pressed in the field, which is the last widget that it adds, or a reaction is sent.
    bool show(App& app, GameClient& client, Ui& ui, const Rect& area, Session& session, bool opens_keyboard = false);

private:
    int scrolled_back_ = 0;
    float dragged_ = 0;
};

// A ChatBox over the match or the results, for one line.
void open_chat(App& app, GameClient& client);

}  // namespace gobblenet::screens
