// What the command line asks for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "common/lobby/lobby.hpp"
#include "common/net/address.hpp"

namespace gobblenet::screens {

class App;

struct Launch {
    bool solo = false;
    bool host = false;
    std::optional<HostAndPort> server{};
    std::filesystem::path replay{};
    Wish wish = Wish::any;
    std::string room{};
    std::string password{};
};

// Opens its screen over the title, if it asks for one.
void launch(App& app, const Launch& wanted);

}  // namespace gobblenet::screens
