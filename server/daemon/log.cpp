#include "server/daemon/log.hpp"

#include <array>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <exception>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>

#include "common/text/strings.hpp"
#include "server/admin/protocol/json_text.hpp"

namespace gobblenet::daemon {
namespace {

constexpr std::size_t max_waiting_bytes = 16 << 20;
constexpr std::size_t bytes_per_write = 16 << 10;
constexpr std::chrono::milliseconds patience_with_reader{300};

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

// spdlog's own queue has a fixed number of lines, and takes the memory for all of them at the start.
class Log::Output final : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit Output(config::LogFormat format) : format_(format) {}

    void run() {
        std::unique_lock lock(mutex_);
        for (;;) {
            changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
            if (waiting_.empty()) return;
            const std::string piece = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            std::fwrite(piece.data(), 1, piece.size(), stdout);
            std::fflush(stdout);
            lock.lock();
            waiting_bytes_ -= piece.size();
            if (waiting_.empty() && lost_lines_ > 0) {
                const std::string note = "The log lost " + counted(std::exchange(lost_lines_, 0), "line") +
                                         ", because its reader fell behind.";
                sink_it_({"server", spdlog::level::warn, message_for(note)});
            }
            changed_.notify_all();
        }
    }

    std::string message_for(const std::string& line) const {
        return format_ == config::LogFormat::json ? admin::json_text(line) : without_controls(line);
    }

    void add_plain(const std::string& line) {
        const std::scoped_lock lock(mutex_);
        add(without_controls(line) + '\n');
    }

    void add_formatted(const std::string& line) { log({"server", spdlog::level::info, message_for(line)}); }

    // Gives whether all was written.
    bool close() {
        std::unique_lock lock(mutex_);
        closing_ = true;
        changed_.notify_all();
        for (std::size_t left = waiting_bytes_; left > 0; left = waiting_bytes_) {
            if (!changed_.wait_for(lock, patience_with_reader, [&] { return waiting_bytes_ != left; })) return false;
        }
        return true;
    }

protected:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        add({line.data(), line.size()});
    }

    void flush_() override {}

private:
    void add(std::string_view line) {
        if (waiting_bytes_ + line.size() > max_waiting_bytes) {
            ++lost_lines_;
            return;
        }
        if (waiting_.empty() || waiting_.back().size() >= bytes_per_write) waiting_.emplace_back();
        waiting_.back() += line;
        waiting_bytes_ += line.size();
        changed_.notify_all();
    }

    config::LogFormat format_;
    std::deque<std::string> waiting_;
    std::size_t waiting_bytes_ = 0;  // With those that are being written.
    std::int64_t lost_lines_ = 0;
    bool closing_ = false;
    std::condition_variable changed_;
};

Log::Log(config::LogFormat format, rooms::LogLevel level)
    : format_(format),
      output_(std::make_shared<Output>(format)),
      logger_(std::make_shared<spdlog::logger>("server", output_)) {
    set_level(level);
    logger_->set_pattern(format == config::LogFormat::json
                             ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})"
                             : "%Y-%m-%dT%H:%M:%S.%eZ %l %v",
                         spdlog::pattern_time_type::utc);
    std::thread([output = output_] { output->run(); }).detach();
}

Log::~Log() {
    // An ordinary exit would wait for the blocked write. The reason for a failed start has yet to be printed.
    if (!output_->close() && std::uncaught_exceptions() == 0) std::_Exit(EXIT_SUCCESS);
}

void Log::set_level(rooms::LogLevel level) const {
    logger_->set_level(spdlog_level(level));
}

void Log::write(rooms::LogLevel level, const std::string& line) const {
    if (logger_->should_log(spdlog_level(level))) logger_->log(spdlog_level(level), output_->message_for(line));
}

void Log::reply(const std::string& text) const {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        format_ == config::LogFormat::json ? output_->add_formatted(line) : output_->add_plain(line);
    }
}

}  // namespace gobblenet::daemon
