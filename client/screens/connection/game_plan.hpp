// Solo, Host and Join are one client on one kind of server. All that differs between them is here, as data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/local_services.hpp"
#include "client/platform/web_page.hpp"
#include "client/screens/solo/solo_goal.hpp"
#include "common/net/datagram.hpp"

namespace gobblenet::screens {

class App;

// In characters, each of which may take four bytes.
inline constexpr std::size_t max_typed_password = max_password_size / 4;

struct GameKind {
    bool has_company = true;         // Others may come: there are chat, readiness, invitations and a lock on the seats.
    bool has_room_list = false;      // Leaving the room leads there, and not to the menus.
    bool starts_at_once = false;     // Without a stop in the lobby.
    bool pauses_under_menu = false;  // And when the window loses the focus.
    std::string_view leave_question{};  // Empty: leaving, and ending a match, need no second press.
    std::string_view leave_answer{};
    std::string_view leave_warning{};  // Quitting gives it too.
};

inline constexpr GameKind solo_game{.has_company = false, .starts_at_once = true, .pauses_under_menu = true};
inline constexpr GameKind hosted_game{.leave_question = "Stop hosting?",
                                      .leave_answer = "Stop hosting",
                                      .leave_warning = "You are the host, so this ends the game for everyone."};
inline constexpr GameKind joined_game{
    .has_room_list = true, .leave_question = "Leave the room?", .leave_answer = "Leave"};

// The last two need no hands and take no seat: a screen for the players' own room, and a picture for a stream.
enum class View : std::uint8_t { play, tv, clean };
inline constexpr std::array<std::string_view, 3> view_names{"play", "tv", "clean"};

inline constexpr std::string_view party_room = "Party";

struct GamePlan {
    GameKind kind = joined_game;
    View view = View::play;
    std::optional<platform::ServerPlan> own_server{};
    HostAndPort address{};  // Of any other.
    std::string password{};
    std::optional<JoinRequest> join{};  // Without one the player picks a room, unless there is only one.
    Wish wish = Wish::any;
    std::optional<DailyChallenge> daily{};
    bool from_command_line = false;  // Its failure is the program's.
};

// What a page has learnt of the server that it came from.
struct HomeServer {
    std::string password;
    std::vector<std::string> mazes;
    bool has_solo_rooms = true;  // A hosted game has only the party's.
};

// Where no server can be started, it is a locked room on the page's.
GamePlan solo_plan(App& app);
GamePlan daily_plan(App& app, DailyChallenge challenge, const std::optional<HostAndPort>& server);  // Or as Solo is.
GamePlan host_plan(App& app, const std::string& game_name = {}, std::string password = {});
GamePlan home_plan(App& app);  // Joins the page's server.
std::string default_game_name(const App& app);

}  // namespace gobblenet::screens
