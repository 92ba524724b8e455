// Mazes as text, one character a tile. docs/map-makers/text-format.md lists the characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

// These throw MazeError, with the row and column in the text where there is one.
Drawing read_text_drawing(std::string_view text, std::string name);
LoadedMaze load_text_maze(std::string_view text, std::string name);
Maze read_text_maze(std::string_view text, std::string name = "unnamed");

// The maze in the text format, one string a row. A tile has one character, so an item hides a mark or special ground.
std::vector<std::string> maze_rows(const Maze& maze, const Marks& marks);

// Likewise, with the lone runner's start and the fruit marked.
std::vector<std::string> maze_rows(const Maze& maze);

// A file that reads back as this very maze, apart from its name.
std::string whole_maze_text(const Maze& maze);

}  // namespace gobblenet::inline maze
