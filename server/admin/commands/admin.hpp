// Carries out the operator's commands.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "server/admin/protocol/json_text.hpp"
#include "server/config/config.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::admin {

struct ConfigSource {
    std::function<config::ServerConfig()> read;                      // Throws ConfigError.
    std::function<void(const config::ServerConfig& fresh)> applied;  // For what is not the host's.
};

class Admin {
public:
    Admin(host::ServerHost& host, host::LogSink log, const config::ServerConfig& config, ConfigSource source);

    // For any thread but the tick's, which it waits for, as it does for the disk. Takes a request of
    // protocol/command_line.hpp and gives the result as JSON text, or throws std::exception with a sentence for the
    // operator.
    std::string run(const Json& request);

    // The rest is for the commands.
    host::ServerHost& host() const { return host_; }
    const config::ServerConfig& config_at_start() const { return at_start_; }

    // Logs what was done, and gives it as a result.
    Json done(const std::string& text, const std::vector<std::string>& failures = {}) const;

    // Reads the settings and the mazes again. Gives a report, or throws and changes nothing.
    std::string reload(const host::RefusalSink& refused);

    // Waits for the database, and gives what keeps it from working.
    std::string check_storage() const;

    // Waits for `task(host)` to run there, and gives its result. The task must own what it uses.
    template <class Task>
    auto on_tick_thread(Task task) const {
        auto result =
            host_.ask([&host = host_, task = std::move(task)] { return task(host); }, std::chrono::seconds(5));
        if (!result) throw std::runtime_error("The server's game loop does not answer. Try again, or restart it.");
        return *std::move(result);
    }

private:
    host::ServerHost& host_;
    host::LogSink log_;
    ConfigSource source_;
    config::ServerConfig at_start_;
    std::mutex reloading_;  // Guards the next.
    config::ServerConfig current_;
};

}  // namespace gobblenet::admin
