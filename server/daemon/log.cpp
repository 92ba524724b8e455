#include "server/daemon/log.hpp"

#include <array>
#include <cstdlib>
#include <exception>
#include <future>

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "server/daemon/json_text.hpp"

namespace gobblenet::daemon {
namespace {

constexpr std::size_t max_waiting_lines = 1'024;

spdlog::level::level_enum spdlog_level(rooms::LogLevel level) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn};
    return levels.at(static_cast<std::size_t>(level));
}

// A file's name can hold a line break or a terminal's escape code.
std::string without_controls(const std::string& line) {
    std::string safe;
    for (const char letter : line) {
        const auto code = static_cast<unsigned char>(letter);
        safe += code < 0x20 || code == 0x7F ? spdlog::fmt_lib::format("\\x{:02x}", code) : std::string(1, letter);
    }
    return safe;
}

}  // namespace

Log::Log(config::LogFormat format, rooms::LogLevel level)
    : format_(format),
      writer_(std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1)),
      logger_(std::make_shared<spdlog::async_logger>("server", std::make_shared<spdlog::sinks::stdout_sink_mt>(),
                                                     writer_, spdlog::async_overflow_policy::overrun_oldest)) {
    logger_->set_level(spdlog_level(level));
    logger_->set_pattern(format == config::LogFormat::json
                             ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})"
                             : "%Y-%m-%dT%H:%M:%S.%eZ %l %v",
                         spdlog::pattern_time_type::utc);
}

Log::~Log() {
    if (std::uncaught_exceptions() > 0) return;  // The reason for a failed start has yet to be printed.
    const auto finished = std::async(std::launch::async, [this] { writer_.reset(); });
    if (finished.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout) std::_Exit(EXIT_SUCCESS);
}

void Log::write(rooms::LogLevel level, const std::string& line) const {
    if (!logger_->should_log(spdlog_level(level))) return;
    logger_->log(spdlog_level(level), format_ == config::LogFormat::json ? json_text(line) : without_controls(line));
}

}  // namespace gobblenet::daemon
