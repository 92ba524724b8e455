// The "exact:" lines of a text maze, which hold all that its characters cannot: places to the pixel, hidden columns,
// and ground that an item hides.
#pragma once

#include <span>
#include <string>

#include "common/maze/formats/text_lines.hpp"

namespace gobblenet::inline maze {

std::string exact_lines_of(const Maze& maze);

// Completes a plan that has only its cells. Throws MazeError.
void apply_exact_lines(std::span<const TextLine> lines, MazePlan& plan);

}  // namespace gobblenet::inline maze
