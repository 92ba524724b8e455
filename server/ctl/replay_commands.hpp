// `gobblenet-ctl replay`.
#pragma once

#include <ostream>
#include <string>

namespace gobblenet {

// Decodes and validates every snapshot, and prints the match's result. Returns the program's exit code, which is 0
// also for a file that is only cut off.
int verify_replay_command(const std::string& file, std::ostream& out, std::ostream& errors);

}  // namespace gobblenet
