// Keeps spdlog out of the screens.
#pragma once

#include <string_view>

namespace gobblenet::screens {

void log_to_standard_error();
void log_info(std::string_view line);
void log_error(std::string_view line);

}  // namespace gobblenet::screens
