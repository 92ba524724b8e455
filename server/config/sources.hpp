// Where a dedicated server's settings come from: flags, then GOBBLENET_* variables, then the config file.
#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

namespace gobblenet::config {

// Names the setting, where it was given, and the mend. It never holds a password.
class ConfigError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using TextMap = std::map<std::string, std::string, std::less<>>;

struct GivenValue {
    std::string text;
    std::string source;  // As the operator would look for it: "--port", "GOBBLENET_PORT", "port in server.toml".
};

// By the setting's name.
using GivenSettings = std::map<std::string, GivenValue, std::less<>>;

// `flags` are by the setting's name. Throws ConfigError for an unknown setting or an unreadable file.
GivenSettings gather_settings(const TextMap& flags, const TextMap& environment);

TextMap process_environment();

// The one that is given, or else the user's own.
std::filesystem::path data_dir_in(const GivenSettings& given, const TextMap& environment);

// A small text file, less any byte-order mark. Throws ConfigError, starting with `source`.
std::string read_setting_file(const std::string& path, const std::string& source);

}  // namespace gobblenet::config
