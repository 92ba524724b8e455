// Lengths of time as operators type them and as players read them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace gobblenet::access {

std::int64_t unix_time_now();

// "90s", "30m", "1h30m", "7d". Throws std::runtime_error with a sentence for the operator.
std::chrono::seconds parse_duration(std::string_view typed);

// In its two largest units: "45 seconds", "1 hour 30 minutes".
std::string duration_text(std::chrono::seconds duration);

}  // namespace gobblenet::access
