#include "server/config/config.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::config {
namespace {

[[noreturn]] void refuse(const GivenValue& value, const std::string& wanted) {
    throw ConfigError(value.source + " is '" + printable(value.text, 256) + "', but must be " + wanted + ".");
}

template <class Number>
Number number_in(const GivenValue& value, Number least = 0, Number most = std::numeric_limits<Number>::max()) {
    const std::string text = trimmed(value.text);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
        refuse(value, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return number;
}

// The index of one of the names, as an enum.
template <class Choice>
Choice choice_in(const GivenValue& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, ascii_lowercase(trimmed(value.text)));
    if (found != names.end()) return static_cast<Choice>(found - names.begin());
    refuse(value, "one of " + join_with(names, ", "));
}

bool switch_in(const GivenValue& value) {
    constexpr std::array<std::string_view, 6> names{"false", "true", "no", "yes", "0", "1"};
    return choice_in<int>(value, names) % 2 == 1;
}

Ip ip_in(const GivenValue& value) {
    const std::string text = trimmed(value.text);
    const auto ip = Ip::parse(ascii_lowercase(text) == "localhost" ? "127.0.0.1" : text);
    if (!ip) refuse(value, "an IP address of this machine, such as 127.0.0.1, 0.0.0.0 or ::");
    return *ip;
}

std::string name_in(const GivenValue& value) {
    std::string name = trimmed(value.text);
    if (name.empty() || !is_plain_text(name, max_server_name_length)) {
        refuse(value, "1 to " + std::to_string(max_server_name_length) + " characters of plain UTF-8");
    }
    return name;
}

void set_password(const std::string& password, const std::string& source, ServerConfig& config) {
    if (password.size() > max_password_size || !is_plain_text(password, max_password_size)) {
        throw ConfigError(source + ": a password is one line of plain UTF-8, of at most " +
                          std::to_string(max_password_size) + " bytes.");
    }
    config.host.server.endpoint.password = password;
}

// A script with Windows line ends leaves a carriage return on its last flag, which nobody could type.
void apply_password(const GivenValue& value, ServerConfig& config) {
    set_password(value.text.substr(0, value.text.find_last_not_of("\r\n") + 1), value.source, config);
}

void apply_password_file(const GivenValue& value, ServerConfig& config) {
    const std::string password = trimmed(read_setting_file(value.text, value.source));
    if (password.empty()) throw ConfigError(value.source + ": " + value.text + " is empty. Put the password in it.");
    set_password(password, value.source, config);
}

// These are needed before the others are read.
void apply_elsewhere(const GivenValue& /*value*/, ServerConfig& /*config*/) {}

constexpr std::array<std::string_view, 2> log_format_names{"plain", "json"};
constexpr std::array<std::string_view, 3> log_level_names{"debug", "info", "warning"};

using Given = const GivenValue&;
using Config = ServerConfig&;

constexpr auto settings_table = std::to_array<Setting>({
    {"port", "PORT", "UDP port for play and discovery; 0 takes any that is free (19800)",
     [](Given v, Config c) { c.host.port = number_in<std::uint16_t>(v); }},
    {"bind", "ADDRESS", "Listen on this address only (all, IPv4 and IPv6)",
     [](Given v, Config c) { c.host.bind = ip_in(v); }},
    {"name", "TEXT", "Name in server lists (Gobblenet)", [](Given v, Config c) { c.host.server.name = name_in(v); }},
    {"password", "TEXT", "Players must give this (none)", apply_password},
    {"password-file", "FILE", "The same, from a file", apply_password_file},
    {"private-only", "", "Admit only LAN and VPN addresses",
     [](Given v, Config c) { c.host.server.private_only = switch_in(v); }},
    {"data-dir", "DIR", "Key, scores, bans, mazes and replays (~/.local/share/gobblenet-server)", apply_elsewhere},
    {"config", "FILE", "A TOML file of these settings", apply_elsewhere},
    {"mode", "MODE", "For new rooms: classic, tag or royale (classic)",
     [](Given v, Config c) { c.host.server.game.mode = choice_in<Mode>(v, mode_names); }},
    {"rules", "RULES", "For new rooms: arcade, retro, adventure or orchard (arcade)",
     [](Given v, Config c) { c.host.server.game.rule_set = choice_in<RuleSet>(v, rule_set_names); }},
    {"maze", "MAZE", "For new rooms: a name, a file, or a folder to rotate through (the rules' own)",
     [](Given v, Config c) { c.host.maze = trimmed(v.text); }},
    {"seed", "N", "Seed of each room's first match (random)",
     [](Given v, Config c) { c.host.server.seed = number_in<std::uint64_t>(v); }},
    {"max-clients", "N", "Connections, up to 10000 (1024)",
     [](Given v, Config c) { c.host.server.endpoint.max_clients = number_in(v, 1, max_clients_limit); }},
    {"max-clients-per-address", "N", "Connections from one address other than loopback (64)",
     [](Given v, Config c) { c.host.server.endpoint.max_clients_per_address = number_in(v, 1, max_clients_limit); }},
    {"max-rooms", "N", "Rooms (256)",
     [](Given v, Config c) { c.host.server.max_rooms = number_in(v, 1, max_clients_limit); }},
    {"max-rooms-per-address", "N", "Rooms opened from one address other than loopback (4)",
     [](Given v, Config c) { c.host.server.max_rooms_per_address = number_in(v, 1, max_clients_limit); }},
    {"max-bots", "N", "Computer players in all matches together (256)",
     [](Given v, Config c) { c.host.server.max_bots = number_in(v, 0, max_clients_limit); }},
    {"snapshot-rate", "HZ", "Snapshots a second, 10 to 60 (30)",
     [](Given v, Config c) { c.host.server.snapshot_rate = number_in(v, 10, 60); }},
    {"replay-space", "MIB", "Keep the newest replays within this size; 0 records none (256)",
     [](Given v, Config c) { c.host.replay_bytes = number_in<std::int64_t>(v, 0, 1 << 20) << 20; }},
    {"http-port", "PORT", "Serve /healthz, /metrics and /status on this TCP port (off)",
     [](Given v, Config c) { c.http_port = number_in<std::uint16_t>(v); }},
    {"http-bind", "ADDRESS", "Address for HTTP (127.0.0.1)", [](Given v, Config c) { c.http_bind = ip_in(v); }},
    {"log-format", "FORMAT", "plain or json (plain)",
     [](Given v, Config c) { c.log_format = choice_in<LogFormat>(v, log_format_names); }},
    {"log-level", "LEVEL", "warning, info, or debug, which adds each notice that a player gets (info)",
     [](Given v, Config c) { c.log_level = choice_in<rooms::LogLevel>(v, log_level_names); }},
});

}  // namespace

std::span<const Setting> all_settings() {
    return settings_table;
}

ServerConfig read_server_config(const TextMap& flags, const TextMap& environment) {
    const GivenSettings given = gather_settings(flags, environment);
    ServerConfig config;
    config.host.data_dir = data_dir_in(given, environment);
    for (const Setting& setting : all_settings()) {
        if (const auto value = given.find(setting.name); value != given.end()) setting.apply(value->second, config);
    }
    if (const auto port = environment.find("AGONES_SDK_HTTP_PORT");
        port != environment.end() && !port->second.empty()) {
        config.agones_port = number_in<std::uint16_t>({port->second, port->first}, 1);
    }
    return config;
}

}  // namespace gobblenet::config
