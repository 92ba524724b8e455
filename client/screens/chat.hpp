#pragma once

#include <deque>

#include "client/screens/ui/ui.hpp"
#include "client/session/session.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class App;
class Visit;

// The last `count` lines, each on a dark strip, from the bottom of the area up.
void show_recent_chat(Ui& ui, const view::Rect& area, const std::deque<ChatLine>& chat, int count);

// The room's chat, which scrolls, and a field to add to it.
class ChatBox {
public:
    // True when Enter is pressed in the field, which is the last widget that it adds.
    bool show(Ui& ui, const view::Rect& area, session::Session& session, std::string& draft);

private:
    int scrolled_back_ = 0;
};

// A ChatBox over the match or the results, for one line.
void open_chat(App& app, Visit& visit);

}  // namespace gobblenet::screens
