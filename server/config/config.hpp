// What a dedicated server is started with.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/config/sources.hpp"
#include "server/host/host_settings.hpp"
#include "server/rooms/services.hpp"

namespace gobblenet::config {

enum class LogFormat : std::uint8_t { plain, json };

struct ServerConfig {
    host::HostSettings host;
    std::optional<std::uint16_t> http_port;
    Ip http_bind = Ip::v4(127, 0, 0, 1);
    LogFormat log_format = LogFormat::plain;
    rooms::LogLevel log_level = rooms::LogLevel::info;
    std::optional<std::uint16_t> agones_port;
    std::chrono::seconds agones_wait = std::chrono::minutes(5);

    std::string file;  // Empty if there is no config file.
    bool file_is_empty = false;
    std::vector<std::string> notes;  // Sentences on what was given and does not hold.
};

// Throws ConfigError.
ServerConfig read_server_config(const TextMap& flags, const TextMap& environment);

// The names of the settings in which `fresh` differs.
struct ConfigChanges {
    std::vector<std::string> applied;       // From the config that holds now.
    std::vector<std::string> need_restart;  // From the one that the server started with.
};
ConfigChanges changes_in(const ServerConfig& fresh, const ServerConfig& current, const ServerConfig& at_start);

// A sentence for the operator.
std::string who_may_join(const host::HostSettings& settings);

}  // namespace gobblenet::config
