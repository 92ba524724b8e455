// Every setting of a dedicated server, and what it means.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "server/config/sources.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::config {

enum class LogFormat : std::uint8_t { plain, json };

struct ServerConfig {
    host::HostSettings host;
    std::optional<std::uint16_t> http_port;
    Ip http_bind = Ip::v4(127, 0, 0, 1);
    LogFormat log_format = LogFormat::plain;
    rooms::LogLevel log_level = rooms::LogLevel::info;
    std::optional<std::uint16_t> agones_port;
};

struct Setting {
    std::string_view name;
    std::string_view placeholder;  // Empty for a switch.
    std::string_view help;
    void (*apply)(const GivenValue& value, ServerConfig& config);

    bool takes_path() const { return placeholder == "DIR" || placeholder == "FILE" || placeholder == "MAZE"; }
};

std::span<const Setting> all_settings();

// Throws ConfigError.
ServerConfig read_server_config(const TextMap& flags, const TextMap& environment);

}  // namespace gobblenet::config
