// Numbers and times as players read them.
#pragma once

#include <string>

#include "common/game/rules.hpp"

namespace gobblenet::view {

std::string with_commas(int number);  // "12,345".
std::string clock_time(int seconds);  // "0:48".
std::string race_time(Tick ticks);    // "0:48.35".

}  // namespace gobblenet::view
