// Other people write mazes with other characters. This tells which notation a file is in, or asks for a legend.
#pragma once

#include "common/maze/formats/text_lines.hpp"

namespace gobblenet::inline maze {

// Adds to the legend what the notation implies, and returns a note for each addition. Throws MazeError, with a legend
// line to start from, if a character stands for nothing or cannot mean what it usually does.
std::vector<Note> settle_notation(TextLines& lines);

}  // namespace gobblenet::inline maze
