#include "server/config/config.hpp"

#include <filesystem>
#include <system_error>

#include "server/config/gateways.hpp"
#include "server/config/room_settings.hpp"
#include "server/config/settings.hpp"

namespace gobblenet::config {

ServerConfig read_server_config(const TextMap& flags, const TextMap& environment) {
    const Sources sources = gather_settings(flags, environment);
    ServerConfig config;
    config.notes = sources.hidden;
    config.host.data_dir = data_dir_for(flags, environment);
    for (const Setting& setting : all_settings()) {
        const auto value = sources.given.find(setting.name);
        if (value != sources.given.end()) setting.field.read(value->second, config);
    }
    if (const auto port = environment.find("AGONES_SDK_HTTP_PORT");
        port != environment.end() && !port->second.empty()) {
        config.agones_port = number_in<std::uint16_t>({port->second, port->first}, 1);
    }
    std::error_code none;
    config.file_is_empty = std::filesystem::file_size(config.file, none) == 0;
    config.host.standing_rooms = standing_rooms_in(sources.rooms, config.host.server);
    config.host.needs_its_key = true;
    config.host.server.proxies = forwarding_addresses();
    if (config.host.web.enabled && config.host.port != 0 && config.http_port == config.host.port) {
        config.host.web.enabled = false;
        config.notes.emplace_back("Browsers cannot join, because --http-port has the TCP port that they need.");
    }
    return config;
}

ConfigChanges changes_in(const ServerConfig& fresh, const ServerConfig& current, const ServerConfig& at_start) {
    ConfigChanges changes;
    for (const Setting& setting : all_settings()) {
        const bool is_live = setting.takes_effect == TakesEffect::on_reload;
        if (setting.name.starts_with("password-") || setting.name == "config") continue;
        if (setting.field.show(fresh) == setting.field.show(is_live ? current : at_start)) continue;
        (is_live ? changes.applied : changes.need_restart).emplace_back(setting.name);
    }
    if (fresh.host.standing_rooms != current.host.standing_rooms) changes.applied.emplace_back("rooms");
    return changes;
}

std::string who_may_join(const host::HostSettings& settings) {
    std::string who = "Anyone who can reach that port may join";
    if (settings.server.private_only) who = "Only private addresses may join";
    if (settings.bind && settings.bind->is_loopback()) who = "Only this machine may join";
    who += settings.server.endpoint.password.empty() ? ", with no password" : ", with the password";
    return who + (settings.allow_list ? ", if they are on the allow-list." : ".");
}

}  // namespace gobblenet::config
