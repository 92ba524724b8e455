// The config file's [[rooms]] tables.
#pragma once

#include <string>
#include <vector>

#include "server/config/config_file.hpp"
#include "server/host/host_settings.hpp"

namespace gobblenet::config {

// What a table leaves out is as for the server's new rooms. Throws ConfigError.
std::vector<host::StandingRoomSettings> standing_rooms_in(const std::vector<NamedValues>& tables,
                                                          const rooms::ServerSettings& server);

// The end of the example config file.
std::string example_standing_room();

}  // namespace gobblenet::config
