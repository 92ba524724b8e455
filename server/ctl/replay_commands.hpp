// `gobblenet-ctl replay`.
#pragma once

#include <ostream>
#include <string>

namespace gobblenet::ctl {

// Decodes and validates every snapshot, and prints the match's result. Throws ReplayError, naming the file, unless it
// is whole or only cut off.
void verify_replay_command(const std::string& file, std::ostream& out);

}  // namespace gobblenet::ctl
