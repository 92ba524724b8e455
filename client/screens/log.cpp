#include "client/screens/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace gobblenet::screens {

void log_to_standard_error() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("gobblenet"));
    spdlog::set_pattern("%T %^%l%$: %v");
}

void log_info(std::string_view line) {
    spdlog::default_logger_raw()->log(spdlog::level::info, spdlog::string_view_t(line.data(), line.size()));
}

void log_error(std::string_view line) {
    spdlog::default_logger_raw()->log(spdlog::level::err, spdlog::string_view_t(line.data(), line.size()));
}

}  // namespace gobblenet::screens
