#include "server/config/sources.hpp"

#include <algorithm>
#include <utility>

#include "server/config/settings.hpp"
#include "server/store/data_folder.hpp"

namespace gobblenet::config {
namespace {

// The forms of the password all set one thing, so the one from the strongest source must be the only one left.
const GivenValue* rival_in(const GivenSettings& given, std::string_view name) {
    const auto rival = std::ranges::find_if(given, [&](const auto& other) {
        return other.first == name || (other.first.starts_with("password") && name.starts_with("password"));
    });
    return rival == given.end() ? nullptr : &rival->second;
}

// Adds what stronger sources have not given, and gives a sentence for each value that they override.
std::vector<std::string> add_source(GivenSettings& given, const NamedValues& source) {
    GivenSettings own;
    std::vector<std::string> hidden;
    for (const auto& [name, value] : source) {
        if (std::ranges::count(all_settings(), name, &Setting::name) == 0) {
            throw ConfigError(value.source + " is not a setting. `gobblenet-server --help` lists them.");
        }
        if (const GivenValue* rival = rival_in(own, name)) {
            throw ConfigError(rival->source + " and " + value.source + " set the same thing. Give only one.");
        }
        own.emplace(name, value);
        if (const GivenValue* stronger = rival_in(given, name); !stronger) {
            given.emplace(name, value);
        } else if (stronger->text != value.text) {
            hidden.push_back(stronger->source + " overrides " + value.source + ".");
        }
    }
    return hidden;
}

std::filesystem::path data_dir_in(const GivenSettings& given, const TextMap& environment) {
    if (const auto dir = given.find("data-dir"); dir != given.end()) return path_in(dir->second);
    for (const auto& [variable, below] : {std::pair("XDG_DATA_HOME", "gobblenet-server"),
                                          {"APPDATA", "gobblenet-server"},
                                          {"HOME", ".local/share/gobblenet-server"}}) {
        const auto base = environment.find(variable);
        if (base != environment.end() && !base->second.empty()) return std::filesystem::path(base->second) / below;
    }
    throw ConfigError("HOME is not set, so there is no usual place for the data. Name a folder with --data-dir.");
}

}  // namespace

GivenSettings gather_flags_and_variables(const TextMap& flags, const TextMap& environment) {
    NamedValues from_flags;
    for (const auto& [name, text] : flags) from_flags.emplace_back(name, GivenValue{text, "--" + name});
    const Variables variables = read_variables(environment);
    GivenSettings given;
    add_source(given, from_flags);
    add_source(given, variables.settings);
    add_source(given, variables.fallbacks);
    return given;
}

Sources gather_settings(const TextMap& flags, const TextMap& environment) {
    Sources sources;
    GivenSettings& given = sources.given = gather_flags_and_variables(flags, environment);
    if (!given.contains("config")) {
        const std::filesystem::path data_dir = data_dir_in(given, environment);
        const std::filesystem::path usual = data_dir / store::config_file_name;
        std::error_code unreadable;  // Then so is the key, which stops the server.
        if (!std::filesystem::exists(std::filesystem::symlink_status(usual, unreadable))) return sources;
        given.emplace("config", GivenValue{usual.string(), "The config file"});
        given.emplace("data-dir", GivenValue{data_dir.string(), "The folder that the config file is in"});
    }
    ConfigFile file = read_config_file(given.at("config"));
    sources.hidden = add_source(given, file.settings);
    sources.rooms = std::move(file.rooms);
    return sources;
}

std::filesystem::path data_dir_for(const TextMap& flags, const TextMap& environment) {
    const GivenSettings given = gather_flags_and_variables(flags, environment);
    const bool needs_file = given.contains("config") && !given.contains("data-dir");
    return data_dir_in(needs_file ? gather_settings(flags, environment).given : given, environment);
}

}  // namespace gobblenet::config
