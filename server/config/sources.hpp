// Where a dedicated server's settings come from: flags, then GOBBLENET_* variables, then the config file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/config/variables.hpp"

namespace gobblenet::config {

struct Sources {
    GivenSettings given;
    std::vector<NamedValues> rooms;
    std::vector<std::string> hidden;  // A sentence for each setting in the file that a stronger source overrides.
};

// `flags` are by the setting's name. Each of these throws ConfigError for an unknown setting or an unreadable file.
Sources gather_settings(const TextMap& flags, const TextMap& environment);
GivenSettings gather_flags_and_variables(const TextMap& flags, const TextMap& environment);

// The one that is given, or else the user's own. It reads the config file only if that could say.
std::filesystem::path data_dir_for(const TextMap& flags, const TextMap& environment);

}  // namespace gobblenet::config
