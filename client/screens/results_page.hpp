#pragma once

#include "client/screens/ui/ui.hpp"
#include "client/session/session.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class App;
class Visit;

// Who won, the points, and what to do next.
class ResultsPage {
public:
    ResultsPage(App& app, Visit& visit) : app_(app), visit_(visit) {}

    // True if the player asks for the lobby.
    bool show(Ui& ui, session::Session& session);

private:
    void show_verdict(Ui& ui, const session::Session& session);
    void show_lone_score(Ui& ui, const Standing& standing);
    void show_standings(Ui& ui, const session::Session& session);
    void show_naming(Ui& ui, session::Session& session, const Standing& standing);
    void put_name(session::Session& session, const std::string& name);
    bool show_buttons(Ui& ui, session::Session& session);

    App& app_;
    Visit& visit_;
    int match_ = 0;
    int saved_match_ = 0;
    std::int64_t earlier_chat_ = 0;  // Lines from before the results are old news.
    std::string typed_name_;
    std::string sent_name_;
};

// "Ann wins!", "Game over" and the like.
std::string verdict_of(const Results& results);

}  // namespace gobblenet::screens
