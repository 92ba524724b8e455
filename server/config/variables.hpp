// Settings in the environment.
#pragma once

#include "server/config/config_file.hpp"

namespace gobblenet::config {

TextMap process_environment();

struct Variables {
    NamedValues settings;  // GOBBLENET_NAME
    // GOBBLENET_FALLBACK_NAME, by which Compose passes on its shell's variables without hiding those of its file.
    NamedValues fallbacks;
};

// Throws ConfigError for a value that may not be what was meant.
Variables read_variables(const TextMap& environment);

}  // namespace gobblenet::config
