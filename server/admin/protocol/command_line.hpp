// The commands that a running server carries out, as they are typed. Each becomes a request, such as
// {"command": "ban", "target": "Ann", "for": "30m"}, which holds only what was given.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "server/admin/protocol/json_text.hpp"

namespace CLI {
class App;
}

namespace gobblenet::admin {

// gobblenet-ctl and the console each carry out this command themselves.
inline constexpr const char* backup_help = "Write the key, scores, bans, mazes and config file to one file";

// Of a line at the console. Double quotes hold a word together, and what follows `say` is taken as it stands. Throws
// std::runtime_error.
std::vector<std::string> words_in_command(std::string_view line);

// `send` is called while the app parses.
void add_server_commands(CLI::App& app, std::function<void(const Json& request)> send);

}  // namespace gobblenet::admin
