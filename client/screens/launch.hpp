// What the game is asked for from outside: by the command line, or by the address of its page.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/platform/web_page.hpp"
#include "client/screens/connection/game_plan.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class App;

struct Launch {
    bool solo = false;
    bool host = false;
    std::optional<HostAndPort> server{};
    std::string replay{};  // A file.
    Wish wish = Wish::any;
    std::string room{};
    std::string password{};
    View view = View::play;
};

// Opens its screen over the title, if it asks for one. It needs LocalServices.
void launch(App& app, const Launch& wanted);

// The query's values, decoded but unchecked.
struct LinkQuery {
    std::string room{};
    std::string name{};
    std::string as{};
    std::string view{};
    std::string standings{};
    std::string clock{};
    platform::Bookmark bookmark{};  // From before a reload. It wins over `room`.
};

// Joins the page's server. A value that makes no sense is named and left out.
void open_link(App& app, const LinkQuery& query);

// A maze or a replay, as its name says. It opens, or a message says why not.
void open_file(App& app, const std::string& file_name, std::string_view bytes);

}  // namespace gobblenet::screens
