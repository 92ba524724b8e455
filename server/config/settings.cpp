#include "server/config/settings.hpp"

#include <array>
#include <sstream>
#include <vector>

#include "server/access/time_text.hpp"
#include "server/config/room_settings.hpp"

namespace gobblenet::config {
namespace {

constexpr std::array<std::string_view, 2> log_format_names{"plain", "json"};
constexpr std::array<std::string_view, 3> log_level_names{"debug", "info", "warning"};
constexpr int mebibyte_bits = 20;

// clang-format off
std::string shown(const std::string& text) { return text; }
std::string shown(bool truth) { return truth ? "true" : "false"; }
std::string shown(std::integral auto number) { return std::to_string(number); }
std::string shown(const Ip& ip) { return ip.to_string(); }
std::string shown(const web::Url& url) { return url.to_string(); }
std::string shown(const std::filesystem::path& path) { return path.string(); }
std::string shown(std::chrono::seconds time) { return std::to_string(time.count()) + 's'; }
// clang-format on

std::string shown(const std::vector<Subnet>& subnets) {
    std::vector<std::string> each(subnets.size());
    std::ranges::transform(subnets, each.begin(), &Subnet::to_string);
    return join_with(each, ", ");
}

template <class Value>
std::string shown(const std::optional<Value>& value) {
    return value ? shown(*value) : "";
}

// `part` gives a reference into a ServerConfig, const or not.
template <class Part, class Reader>
Field field(Part part, Reader reader) {
    return {[=](const GivenValue& value, ServerConfig& config) { part(config) = reader(value); },
            [=](const ServerConfig& config) { return shown(part(config)); }};
}

template <class Number, class Part>
Field number(Part part, Number least = 0, Number most = std::numeric_limits<Number>::max()) {
    return field(part, [=](const GivenValue& value) { return number_in(value, least, most); });
}

template <class Choice, class Part>
Field choice(Part part, std::span<const std::string_view> names) {
    return {[=](const GivenValue& value, ServerConfig& config) { part(config) = choice_in<Choice>(value, names); },
            [=](const ServerConfig& config) { return std::string(names[static_cast<std::size_t>(part(config))]); }};
}

template <class Part>
Field on_or_off(Part part) {
    return {field(part, switch_in).read, [=](const ServerConfig& config) { return part(config) ? "on" : "off"; }};
}

Field replay_space() {
    return {[](const GivenValue& value, ServerConfig& config) {
                config.host.replay_bytes = number_in<std::int64_t>(value, 0, 1 << 20) << mebibyte_bits;
            },
            [](const ServerConfig& config) { return shown(config.host.replay_bytes >> mebibyte_bits); }};
}

std::string server_name_in(const GivenValue& value) {
    return line_in(value, 1, max_server_name_length);
}

std::string motd_in(const GivenValue& value) {
    return line_in(value, 0, max_chat_length);
}

std::string maze_in(const GivenValue& value) {
    return trimmed(value.text).empty() ? "" : path_in(value);
}

int cup_length_in(const GivenValue& value) {
    return number_among(value, cup_lengths);
}

web::Url url_in(const GivenValue& value) {
    const auto url = web::Url::parse(trimmed(value.text));
    if (!url || url->to_string().size() > max_page_link_length) {
        refuse(value,
               "a link such as https://play.example.org/, of at most " + shown(max_page_link_length) + " characters");
    }
    return *url;
}

std::chrono::seconds duration_in(const GivenValue& value) try {
    return access::parse_duration(value.text);
} catch (const std::runtime_error&) {
    refuse(value, "a length of time, such as 90s, 30m, 12h or 7d");
}

#define PART(member) ([](auto& config) -> auto& { return config.member; })

std::vector<Setting> make_settings() {
    using enum TakesEffect;
    const auto password = PART(host.server.endpoint.password);
    return {
        {"name", "TEXT", on_reload, "Name in server lists", field(PART(host.server.name), server_name_in)},
        {"motd", "TEXT", on_reload, "Message of the day, shown to each player who connects",
         field(PART(host.server.motd), motd_in), "none", "Cup on Friday at eight"},
        {"port", "PORT", on_restart, "UDP port for play and discovery; 0 takes any that is free",
         number<std::uint16_t>(PART(host.port))},
        {"bind", "ADDRESS", on_restart, "Listen on this address only", field(PART(host.bind), ip_in),
         "all, IPv4 and IPv6, which LAN discovery needs", "192.0.2.10"},
        {"password", "TEXT", on_reload, "Players must give this", field(password, password_in), "none", "change me"},
        {"password-file", "FILE", on_reload, "The password, from a file", field(password, password_in_file), "none",
         "/etc/gobblenet/password"},
        {"password-base64", "TEXT", on_reload, "The password in Base64, which no file of variables can alter",
         field(password, password_in_base64), "none", "Y2hhbmdlIG1l"},
        {"private-only", "", on_reload, "Admit only LAN and VPN addresses",
         field(PART(host.server.private_only), switch_in)},
        {"allow-list", "", on_reload, "Admit only moderators and those named by `gobblenet-ctl allow`",
         field(PART(host.allow_list), switch_in)},
        {"data-dir", "DIR", on_restart, "Key, scores, bans, mazes and replays", field(PART(host.data_dir), path_in),
         "~/.local/share/gobblenet-server", "/var/lib/gobblenet"},
        {"config", "FILE", on_reload, "A TOML file of these settings", field(PART(file), path_in),
         "server.toml in the data folder, if there is one"},

        {"mode", "MODE", on_reload, "For new rooms: " + join_with(mode_names, ", "),
         choice<Mode>(PART(host.server.game.mode), mode_names)},
        {"rules", "RULES", on_reload, "For new rooms: " + join_with(rule_set_names, ", "),
         choice<RuleSet>(PART(host.server.game.rule_set), rule_set_names)},
        {"maze", "MAZE", on_reload, "For new rooms: a name, a file, or a folder to rotate through",
         field(PART(host.maze), maze_in), "the rules' own", "arena"},
        {"cup", "N", on_reload, "For new rooms: cups of 3, 5 or 7 matches, or 0 for none",
         field(PART(host.server.cup_length), cup_length_in)},
        {"seed", "N", on_reload, "Seed of each room's first match", number<std::uint64_t>(PART(host.server.seed)),
         "random", "1"},

        {"max-clients", "N", on_reload, "Connections, up to " + shown(max_clients_limit),
         number(PART(host.server.endpoint.max_clients), 1, max_clients_limit)},
        {"max-clients-per-address", "N", on_reload, "Connections from one address other than loopback",
         number(PART(host.server.endpoint.max_clients_per_address), 1, max_clients_limit)},
        {"max-rooms", "N", on_reload, "Rooms that players open; standing rooms do not count",
         number(PART(host.server.max_rooms), 1, max_clients_limit)},
        {"max-rooms-per-address", "N", on_reload, "Rooms opened from one address other than loopback",
         number(PART(host.server.max_rooms_per_address), 1, max_clients_limit)},
        {"max-bots", "N", on_reload, "Computer players in all matches together",
         number(PART(host.server.max_bots), 0, max_clients_limit)},
        {"snapshot-rate", "HZ", on_restart, "Snapshots a second, 10 to 60",
         number(PART(host.server.snapshot_rate), 10, 60)},
        {"replay-space", "MIB", on_restart, "Keep the newest replays within this many MiB; 0 records none",
         replay_space()},

        {"web", "on|off", on_restart, "Serve the game to browsers, on the same port number on TCP",
         on_or_off(PART(host.web.enabled))},
        {"web-link", "URL", on_restart, "The link that players open, if it has a DNS name or goes through a proxy",
         field(PART(host.web.link), url_in), "this machine's addresses", "https://play.example.org/"},
        {"trusted-proxy", "ADDRESS[/BITS]", on_restart, "Believe X-Forwarded-For from these addresses or ranges",
         field(PART(host.web.trusted_proxies), subnets_in), "none", "127.0.0.1"},

        {"http-port", "PORT", on_restart, "Serve /healthz, /metrics and /status on this TCP port",
         number<std::uint16_t>(PART(http_port)), "off", "9180"},
        {"http-bind", "ADDRESS", on_restart, "Address for those pages", field(PART(http_bind), ip_in)},
        {"agones-wait", "TIME", on_restart, "Under Agones, end if nobody joins this long after allocation",
         field(PART(agones_wait), duration_in)},
        {"log-format", "FORMAT", on_restart, "plain or json", choice<LogFormat>(PART(log_format), log_format_names)},
        {"log-level", "LEVEL", on_reload, "warning, info, or debug, which adds each notice that a player gets",
         choice<rooms::LogLevel>(PART(log_level), log_level_names)},
    };
}

#undef PART

constexpr std::string_view example_opening =
    R"(# Settings for gobblenet-server. It reads server.toml in its data folder, or the file that --config names.
# `gobblenet-server --example-config` prints this text.
#
# Each line shows the default, or an example where there is none; take away its # to change it. Each setting is also a
# flag (--max-rooms) and a variable (GOBBLENET_MAX_ROOMS). A flag beats a variable, which beats this file.
# `gobblenet-ctl reload` applies a change, unless the setting says that it needs a restart.
# Relative paths start from the folder that the server is started in. None may start with ~.
)";

}  // namespace

std::string Setting::help_with_default() const {
    return help + " (" + (if_unset.empty() ? field.show({}) : std::string(if_unset)) + ")";
}

std::span<const Setting> all_settings() {
    static const std::vector<Setting> settings = make_settings();
    return settings;
}

std::string example_config_file() {
    std::ostringstream text;
    text << example_opening;
    for (const Setting& setting : all_settings()) {
        if (setting.name == "config") continue;
        text << "\n# " << setting.help << '.';
        if (!setting.if_unset.empty()) text << " Without it: " << setting.if_unset << '.';
        if (setting.takes_effect == TakesEffect::on_restart) text << " Needs a restart.";
        const std::string value = setting.if_unset.empty() ? setting.field.show({}) : std::string(setting.example);
        const bool is_bare =
            value == "true" || value == "false" || value.find_first_not_of("0123456789") == std::string::npos;
        text << "\n#" << setting.name << " = " << (is_bare ? value : '"' + value + '"') << '\n';
    }
    return text.str() + example_standing_room();
}

}  // namespace gobblenet::config
