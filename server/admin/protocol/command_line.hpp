// The commands that a running server carries out, as they are typed. Each becomes a request, such as
// {"command": "ban", "target": "Ann", "for": "30m"}, which holds only what was given.
#pragma once

#include <functional>

#include "server/admin/protocol/json_text.hpp"

namespace CLI {
class App;
}

namespace gobblenet::admin {

// `send` is called while the app parses.
void add_server_commands(CLI::App& app, std::function<void(const Json& request)> send);

}  // namespace gobblenet::admin
