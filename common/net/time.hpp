// Logic never reads a clock: the time is an argument, so that tests can run it in virtual time.
#pragma once

#include <chrono>

namespace gobblenet::inline net {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

}  // namespace gobblenet::inline net
