// The dedicated server's log: standard output, a line at a time, written on a thread of its own.
#pragma once

#include <memory>
#include <string>

#include <spdlog/async.h>

#include "server/config/config.hpp"

namespace gobblenet::daemon {

class Log {
public:
    Log(config::LogFormat format, rooms::LogLevel level);

    // Writes what is left, but does not wait long for a reader that has stopped reading.
    ~Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    // For any thread. It never waits: if the output falls far behind, the oldest lines are lost.
    void write(rooms::LogLevel level, const std::string& line) const;

private:
    config::LogFormat format_;
    std::shared_ptr<spdlog::details::thread_pool> writer_;
    std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace gobblenet::daemon
