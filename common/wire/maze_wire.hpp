#pragma once

#include "common/maze/maze.hpp"
#include "proto/maze.pb.h"

namespace gobblenet::inline wire {

pb::Maze encode_maze(const Maze& maze);

// Throws WireError.
Maze decode_maze(const pb::Maze& message);

}  // namespace gobblenet::inline wire
