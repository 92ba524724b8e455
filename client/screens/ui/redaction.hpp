// For streamer mode.
#pragma once

#include <string>
#include <string_view>

namespace gobblenet::screens {

inline constexpr std::string_view hidden_mark = "(hidden)";

// Hides whatever looks like an IPv4 or IPv6 address, with its port.
std::string without_ip_addresses(std::string_view text);

}  // namespace gobblenet::screens
