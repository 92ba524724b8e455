#include "server/config/config_file.hpp"

#include <sstream>

#include <toml++/toml.h>

#include "common/text/toml_depth.hpp"

namespace gobblenet::config {
namespace {

std::string line_of(const std::string& text, std::size_t number) {
    std::istringstream lines(text);
    std::string line;
    while (number-- > 0) std::getline(lines, line);
    return line;
}

toml::table parse_config(const std::string& text, const std::string& path) {
    if (const std::string fault = toml_depth_fault(text); !fault.empty()) throw ConfigError(path + ", " + fault);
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

std::string text_of(const toml::node& node, const std::string& source) {
    if (const auto text = node.value_exact<std::string>()) return *text;
    if (const auto number = node.value_exact<std::int64_t>()) return std::to_string(*number);
    if (const auto truth = node.value_exact<bool>()) return *truth ? "true" : "false";
    throw ConfigError(source +
                      " must be \"text\", a whole number, true or false. The file has no [sections] but [[rooms]].");
}

GivenValue value_of(const toml::node& node, const std::string& source, bool may_be_list) {
    const toml::array* list = node.as_array();
    if (!list || !may_be_list) return {text_of(node, source), source};
    GivenValue value{{}, source};
    for (const toml::node& item : *list) value.items.push_back(text_of(item, source));
    value.text = join_with(value.items, ", ");
    return value;
}

NamedValues room_in(const toml::node& node, const std::string& path) {
    const std::string place = " of the room at line " + std::to_string(node.source().begin.line) + " in " + path;
    NamedValues room;
    for (const auto& [key, value] : *node.as_table()) {
        const std::string name(key.str());
        room.emplace_back(name, value_of(value, printable(name) + place, setting_name(name) == "maze"));
    }
    if (std::ranges::none_of(room, [](const auto& entry) { return setting_name(entry.first) == "name"; })) {
        throw ConfigError("The name" + place + " is missing. Add name = \"...\".");
    }
    return room;
}

}  // namespace

ConfigFile read_config_file(const GivenValue& path) {
    ConfigFile file;
    for (const auto& [key, node] : parse_config(text_of_file(path), path.text)) {
        const std::string name = setting_name(key.str());
        const std::string source = printable(key.str()) + " in " + path.text;
        if (name == "config") throw ConfigError(source + ": one config file cannot name another.");
        if (name != "rooms") {
            file.settings.emplace_back(name, value_of(node, source, name == "trusted-proxy"));
        } else if (node.is_array_of_tables()) {
            for (const toml::node& room : *node.as_array()) file.rooms.push_back(room_in(room, path.text));
        } else {
            throw ConfigError(source + ": start each room with the line [[rooms]], in double brackets.");
        }
    }
    return file;
}

}  // namespace gobblenet::config
