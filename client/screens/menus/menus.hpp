// The screens that the title leads to.
#pragma once

#include <memory>

#include "client/screens/screen.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class GameClient;

std::unique_ptr<Screen> make_title(App& app);
std::unique_ptr<Screen> make_solo_setup(App& app);
std::unique_ptr<Screen> make_daily_screen(App& app);
std::unique_ptr<Screen> make_host_setup(App& app);
std::unique_ptr<Screen> make_join(App& app);
std::unique_ptr<Screen> make_settings(App& app);
std::unique_ptr<Screen> make_how_to_play(App& app);
std::unique_ptr<Screen> make_credits(App& app);

std::string todays_maze();  // Its name.

// With a client, it also offers that server's boards.
std::unique_ptr<Screen> make_leaderboard(App& app, GameClient* client = nullptr, const Board& board = {});

}  // namespace gobblenet::screens
