#pragma once

#include "client/screens/connection/game_client.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// Who won, the points, and what to do next.
class ResultsPage {
public:
    enum class Exit : std::uint8_t { none, to_lobby, to_cup };

    ResultsPage(App& app, GameClient& client) : app_(app), client_(client) {}

    Exit show(Ui& ui, Session& session);

private:
    void show_chat_key_and_readiness(Ui& ui, const Session& session, Rect* spare_line);
    void show_scores(Ui& ui, const Rect& panel, const Session& session);
    void show_naming(Ui& ui, Rect area, Session& session, const Standing& standing);
    void put_name(Session& session, const std::string& name);
    bool show_main_button(Ui& ui, const Rect& area, Session& session);
    Exit show_buttons(Ui& ui, Rect area, Session& session);

    App& app_;
    GameClient& client_;
    int match_ = 0;
    int saved_match_ = 0;
    std::int64_t earlier_chat_ = 0;  // Lines from before the results are old news.
    std::string typed_name_;
    std::string sent_name_;
};

}  // namespace gobblenet::screens
