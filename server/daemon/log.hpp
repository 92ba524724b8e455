// The dedicated server's log: standard output, a line at a time, written on a thread of its own.
#pragma once

#include <memory>
#include <string>

#include "server/config/config.hpp"

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming)
}

namespace gobblenet::daemon {

// For any thread. It never waits: if the reader falls 16 MiB behind, lines are lost, and the log says how many.
class Log {
public:
    Log(config::LogFormat format, rooms::LogLevel level);

    // Writes what is left, but does not wait long for a reader that has stopped reading.
    ~Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    void set_level(rooms::LogLevel level) const;
    void write(rooms::LogLevel level, const std::string& line) const;

    // The console's answer, whatever the level.
    void reply(const std::string& text) const;

private:
    class Output;

    config::LogFormat format_;
    std::shared_ptr<Output> output_;
    std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace gobblenet::daemon
