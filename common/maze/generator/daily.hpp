// Each UTC date has a generated maze and a seed, the same everywhere. Its name holds the date, so no server needs a
// calendar.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

std::string daily_maze_name(std::chrono::sys_days day);  // "daily-2031-04-05".

// 20310405 for that one. Empty for any other kind of name.
std::optional<std::uint64_t> daily_seed(std::string_view name);

Maze daily_maze(std::string_view name);  // It must have a seed.

}  // namespace gobblenet::inline maze
