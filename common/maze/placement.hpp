// Whether the things on a maze stand where no actor can end up in a wall.
#pragma once

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

// Whether the pixel is on a house or door tile. Takes any pixel.
bool is_indoors(const MazePlan& plan, Pixel pixel);

// Whether a ghost stays indoors while it sways about this seat and moves between it, the hearth and the door's line.
bool seat_fits(const MazePlan& plan, const House& house, Pixel seat);

// Throws MazeError if a start, the house, the fruit, a portal or a scatter target is out of place.
void check_placement(const Maze& maze);

}  // namespace gobblenet::inline maze
