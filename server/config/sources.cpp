#include "server/config/sources.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <toml++/toml.h>

#ifndef _WIN32
#include <unistd.h>
#endif
#ifdef __APPLE__
extern char** environ;
#endif

#include "common/file/whole_file.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/config/config.hpp"

namespace gobblenet::config {
namespace {

constexpr std::string_view variable_prefix = "gobblenet_";
constexpr std::uintmax_t max_setting_file_size = 1 << 16;

// One source's settings. MAX_ROOMS, max_rooms and max-rooms are the same.
class Layer {
public:
    void add(std::string_view spelling, GivenValue value) {
        std::string name = ascii_lowercase(spelling);
        std::ranges::replace(name, '_', '-');
        const auto setting = std::ranges::find(all_settings(), name, &Setting::name);
        if (setting == all_settings().end()) {
            throw ConfigError(value.source + " is not a setting. `gobblenet-server --help` lists them.");
        }
        if (setting->takes_path() && trimmed(value.text).starts_with("~/")) {
            throw ConfigError(value.source + " starts with ~, which only a shell understands. Give the whole path.");
        }
        for (const std::string_view same : {std::string_view(name), twin_of(name)}) {
            if (const auto rival = values_.find(same); rival != values_.end()) {
                throw ConfigError(rival->second.source + " and " + value.source +
                                  " set the same thing. Give only one.");
            }
        }
        values_.emplace(name, std::move(value));
    }

    // Adds what stronger sources have not given.
    void fill(GivenSettings& given) const {
        for (const auto& [name, value] : values_) {
            if (!given.contains(twin_of(name))) given.emplace(name, value);
        }
    }

private:
    // Both set the password, so the one from the stronger source must be the only one left.
    static std::string_view twin_of(std::string_view name) {
        if (name == "password") return "password-file";
        return name == "password-file" ? "password" : name;
    }

    GivenSettings values_;
};

std::string line_of(const std::string& text, std::size_t number) {
    std::istringstream lines(text);
    std::string line;
    while (number-- > 0) std::getline(lines, line);
    return line;
}

toml::table parse_config(const std::string& text, const std::string& path) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        // The parser quotes what it could not read.
        const std::size_t line = error.source().begin.line;
        const bool secret = ascii_lowercase(line_of(text, line)).find("password") != std::string::npos;
        throw ConfigError(path + ", line " + std::to_string(line) + ": " +
                          (secret ? "cannot be read" : std::string(error.description())) +
                          R"(. Write each setting once, as name = "text", name = 'C:\path' or name = 123.)");
    }
}

GivenValue value_in_file(const toml::node& node, const std::string& source) {
    if (const auto text = node.value_exact<std::string>()) return {*text, source};
    if (const auto number = node.value_exact<std::int64_t>()) return {std::to_string(*number), source};
    if (const auto truth = node.value_exact<bool>()) return {*truth ? "true" : "false", source};
    throw ConfigError(source + " must be \"text\", a whole number, true or false. The file has no [sections].");
}

Layer read_config(const GivenValue& file) {
    Layer layer;
    for (const auto& [key, node] : parse_config(read_setting_file(file.text, file.source), file.text)) {
        const std::string source = std::string(key.str()) + " in " + file.text;
        if (ascii_lowercase(key.str()) == "config") {
            throw ConfigError(source + ": one config file cannot name another.");
        }
        layer.add(key.str(), value_in_file(node, source));
    }
    return layer;
}

// Some programs pass on the lines of an --env-file as they stand. What then might or might not be meant is refused.
void check_variable(const std::string& name, const std::string& text) {
    if (text.find_first_of("\r\n") != std::string::npos) {
        throw ConfigError(name +
                          " runs over several lines. If it is from a file, save that with LF or CRLF line ends.");
    }
    if (text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
        throw ConfigError(name + " has quotes as part of its value, as --env-file leaves them. Take them away.");
    }
    if (text.find(" # ") != std::string::npos) {
        throw ConfigError(
            name + " has a comment as part of its value, as --env-file leaves it. Move that to a line of its own.");
    }
}

Layer read_variables(const TextMap& environment) {
    Layer layer;
    for (const auto& [given_name, given_text] : environment) {
        const std::string name = trimmed(without_byte_order_mark(given_name));
        const std::string text = trimmed(given_text);
        // Compose files and unit files pass on variables that are not set as empty ones.
        if (!ascii_lowercase(name).starts_with(variable_prefix) || text.empty()) continue;
        check_variable(name, text);
        layer.add(name.substr(variable_prefix.size()), {text, name});
    }
    return layer;
}

}  // namespace

GivenSettings gather_settings(const TextMap& flags, const TextMap& environment) {
    Layer from_flags;
    for (const auto& [name, text] : flags) from_flags.add(name, {text, "--" + name});
    GivenSettings given;
    from_flags.fill(given);
    read_variables(environment).fill(given);
    if (const auto file = given.find("config"); file != given.end()) read_config(file->second).fill(given);
    return given;
}

TextMap process_environment() {
    TextMap variables;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view line = *entry;
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos) variables.emplace(line.substr(0, equals), line.substr(equals + 1));
    }
    return variables;
}

std::filesystem::path data_dir_in(const GivenSettings& given, const TextMap& environment) {
    if (const auto dir = given.find("data-dir"); dir != given.end()) {
        if (trimmed(dir->second.text).empty()) throw ConfigError(dir->second.source + " is empty. Name a folder.");
        return trimmed(dir->second.text);
    }
    for (const auto& [variable, below] : {std::pair("XDG_DATA_HOME", "gobblenet-server"),
                                          {"APPDATA", "gobblenet-server"},
                                          {"HOME", ".local/share/gobblenet-server"}}) {
        const auto base = environment.find(variable);
        if (base != environment.end() && !base->second.empty()) return std::filesystem::path(base->second) / below;
    }
    throw ConfigError("HOME is not set, so there is no usual place for the data. Name a folder with --data-dir.");
}

std::string read_setting_file(const std::string& path, const std::string& source) {
    const auto failure = [&](const std::string& cause) {
        return ConfigError(source + ": cannot read " + path + ": " + cause);
    };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(trimmed(path), error);
    if (error) throw failure(error.message() + ". Name a text file.");
    if (size > max_setting_file_size) throw failure("it is over 64 KiB. Name a small text file.");
    std::string text;
    try {
        text = read_whole_file(trimmed(path)).value_or("");
    } catch (const std::system_error& unreadable) {
        throw failure(unreadable.code().message() + ". Let the server's user read it.");
    }
    if (text.find('\0') != std::string::npos) throw failure("it is UTF-16 or not text. Save it as UTF-8.");
    if (text.find('\n') == std::string::npos && trimmed(text).find('\r') != std::string::npos) {
        throw failure("its lines end in CR alone. Save it with LF or CRLF line ends.");
    }
    return std::string(without_byte_order_mark(text));
}

}  // namespace gobblenet::config
