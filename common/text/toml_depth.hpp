#pragma once

#include <string>
#include <string_view>

namespace gobblenet::inline text {

// toml++ follows the parts of a dotted key by recursion, without a limit, so ask this before parsing. Gives a fault
// with its line, such as "line 3: ...", or nothing.
std::string toml_depth_fault(std::string_view toml);

}  // namespace gobblenet::inline text
