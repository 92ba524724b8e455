#include "server/config/variables.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

#include <array>
#include <cstdlib>

namespace gobblenet::config {
namespace {

constexpr std::string_view variable_prefix = "gobblenet-";
constexpr std::string_view fallback_prefix = "fallback-";

// Kubernetes describes each Service to every pod: X_SERVICE_HOST, X_SERVICE_PORT, X_SERVICE_PORT_NAME, X_PORT as a URL,
// and X_PORT_19800_UDP as a URL and in parts. No setting is named like the first three, or takes such a URL.
bool is_from_kubernetes(const std::string& name, const std::string& text) {
    if (name.ends_with("-service-host") || name.find("-service-port") != std::string::npos) return true;
    if (name.find("-port") == std::string::npos) return false;
    return std::ranges::any_of(std::to_array<std::string_view>({"udp", "tcp", "sctp"}), [&](std::string_view protocol) {
        const std::string part = std::string("-").append(protocol);
        return text.starts_with(std::string(protocol) + "://") || name.ends_with(part + "-proto") ||
               name.ends_with(part + "-port") || name.ends_with(part + "-addr");
    });
}

// Some programs pass on the lines of an --env-file as they stand. What then might or might not be meant is refused.
void check_variable(const std::string& name, const std::string& text, bool is_password) {
    const std::string otherwise = is_password ? " If it is meant, give it as GOBBLENET_PASSWORD_BASE64." : "";
    if (text.find_first_of("\r\n") != std::string::npos) {
        throw ConfigError(name +
                          " runs over several lines. If it is from a file, save that with LF or CRLF line ends.");
    }
    if (text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
        throw ConfigError(
            name + " has quotes as part of its value, as a file of variables leaves them. Take them away." + otherwise);
    }
    if (text.find(" # ") != std::string::npos) {
        throw ConfigError(name + " has a comment as part of its value, as a file of variables leaves it. " +
                          "Move that to a line of its own." + otherwise);
    }
}

}  // namespace

TextMap process_environment() {
    TextMap variables;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view line = *entry;
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos) variables.emplace(line.substr(0, equals), line.substr(equals + 1));
    }
    return variables;
}

Variables read_variables(const TextMap& environment) {
    Variables variables;
    for (const auto& [given_name, given_text] : environment) {
        const GivenValue value{trimmed(given_text), trimmed(without_byte_order_mark(given_name))};
        std::string name = setting_name(value.source);
        if (!name.starts_with(variable_prefix) || is_from_kubernetes(name, value.text)) continue;
        name.erase(0, variable_prefix.size());
        const bool is_fallback = name.starts_with(fallback_prefix);
        if (is_fallback) name.erase(0, fallback_prefix.size());
        // Compose files and unit files pass on variables that are not set as empty ones. For a password that is how a
        // server would be left open by mistake.
        if (value.text.empty() && !name.starts_with("password")) continue;
        if (!is_fallback) check_variable(value.source, value.text, name == "password");
        (is_fallback ? variables.fallbacks : variables.settings).emplace_back(name, value);
    }
    return variables;
}

}  // namespace gobblenet::config
