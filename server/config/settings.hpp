// Every setting of a dedicated server. --help and the example config file are written from this table, and take each
// default from ServerConfig.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "server/config/config.hpp"

namespace gobblenet::config {

// A part of ServerConfig, to and from text. `show` gives an empty text for one that is not set.
struct Field {
    std::function<void(const GivenValue& value, ServerConfig& config)> read;
    std::function<std::string(const ServerConfig& config)> show;
};

enum class TakesEffect : std::uint8_t { on_reload, on_restart };

struct Setting {
    std::string_view name;
    std::string_view placeholder;  // Empty for a switch.
    TakesEffect takes_effect;
    std::string help;
    Field field;
    // For one that has no default: what then holds, and a value that it could have.
    std::string_view if_unset{};
    std::string_view example{};

    std::string help_with_default() const;
};

std::span<const Setting> all_settings();

std::string example_config_file();

}  // namespace gobblenet::config
