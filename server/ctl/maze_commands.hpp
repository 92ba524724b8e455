// `gobblenet-ctl maze`. Without `json`, what these print is a maze file. They throw MazeError.
#pragma once

#include <ostream>
#include <string>

#include "common/maze/generator/generator.hpp"

namespace gobblenet::ctl {

// Prints the maze as it will be played. `file` may also be the name of a built-in maze. With `json`, notes go aside.
void check_maze_command(const std::string& file, bool json, std::ostream& out, std::ostream& aside);

void generate_maze_command(const MazeRecipe& recipe, bool json, std::ostream& out);

}  // namespace gobblenet::ctl
