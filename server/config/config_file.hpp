#pragma once

#include <string>
#include <utility>
#include <vector>

#include "server/config/values.hpp"

namespace gobblenet::config {

// Names as they were spelt.
using NamedValues = std::vector<std::pair<std::string, GivenValue>>;

struct ConfigFile {
    NamedValues settings;
    std::vector<NamedValues> rooms;  // The [[rooms]] tables.
};

// Throws ConfigError.
ConfigFile read_config_file(const GivenValue& path);

}  // namespace gobblenet::config
