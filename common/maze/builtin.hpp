// The mazes that ship inside the programs.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

std::span<const std::string_view> builtin_maze_names();

// Null if there is none of that name. "arcade", "retro" and "orchard" belong to those rule sets, and "arena" is the
// default for rooms of more than eight.
std::shared_ptr<const Maze> builtin_maze(std::string_view name);

}  // namespace gobblenet::inline maze
