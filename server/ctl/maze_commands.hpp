// `gobblenet-ctl maze`. Each command returns the program's exit code.
#pragma once

#include <ostream>
#include <string>

#include "common/maze/generator.hpp"

namespace gobblenet {

// Prints the maze as it will be played. `file` may also be the name of a built-in maze.
int check_maze_command(const std::string& file, bool json, std::ostream& out, std::ostream& errors);

// Without `json`, what it prints is a maze file.
int generate_maze_command(const MazeRecipe& recipe, bool json, std::ostream& out, std::ostream& errors);

}  // namespace gobblenet
