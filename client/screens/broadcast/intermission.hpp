#pragma once

#include <string>

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// What a TV or a clean feed shows between matches, in letters that can be read from a sofa. Its pages turn by
// themselves: the results, then the cup or its podium, then who is here.
class Intermission {
public:
    Intermission(App& app, GameClient& client) : app_(app), client_(client) { restart(); }

    void restart();

    // The next match is so near that there is only just time for these pages.
    bool is_due(const Session& session) const;

    // `trouble` says why there is no room, if something has gone wrong.
    void show(Ui& ui, const Session& session, const std::string& trouble);

private:
    bool is_tv() const { return client_.plan().view == View::tv; }
    bool starts_within(const RoomInfo& room, Duration time) const;
    void show_waiting(Ui& ui, Rect area, const Session& session, const std::string& trouble);
    void show_room(Ui& ui, Rect area, const Session& session);
    void show_cup(Ui& ui, Rect area, const Session& session, Duration age);
    void show_people(Ui& ui, Rect area, const Session& session);

    App& app_;
    GameClient& client_;
    Time since_;
};

}  // namespace gobblenet::screens
