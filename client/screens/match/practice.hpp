#pragma once

#include "client/screens/connection/game_client.hpp"

namespace gobblenet::screens {

// A maze without ghosts, where those who wait in a lobby learn to steer their characters. The match ends it.
std::unique_ptr<Screen> make_practice(App& app, GameClient& client);

}  // namespace gobblenet::screens
