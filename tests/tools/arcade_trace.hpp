#pragma once

#include <iosfwd>

namespace gobblenet {

// Plays the joystick column of a golden run through `step` and prints the run as `step` computes it.
// Throws std::runtime_error, naming the line, for input that it cannot read.
void trace_arcade_run(std::istream& input, std::ostream& output, int level);

}  // namespace gobblenet
