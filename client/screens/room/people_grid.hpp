// The lobby's tiles: one for each person or bot, and for the free seats.
#pragma once

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// How many tiles there are. A small party gets eight, so that they can be large.
int tile_count(const RoomInfo& room, bool spectators);

// They run down each column in turn; in classic, two columns part the runners from the ghosts.
struct PeopleGrid {
    Rect area;
    int columns = 2;
    int tiles = 0;
    bool spectators = false;
};

void show_people(App& app, GameClient& client, Ui& ui, const Session& session, const PeopleGrid& grid);

// The character that this person will play, or an eye for a spectator.
void show_portrait(Ui& ui, const RoomInfo& room, const PersonInfo& person, Vec centre, float radius, float seconds);

}  // namespace gobblenet::screens
