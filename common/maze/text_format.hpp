// Mazes as text, one character a tile. docs/mazes.md lists the characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet {

// Derives whatever the text leaves out. Throws MazeError, with the row and column in the text where there is one.
Maze read_text_maze(std::string_view text, std::string name = "unnamed");

// The maze in the text format, one string a row.
std::vector<std::string> maze_rows(const Maze& maze);

}  // namespace gobblenet
