// Scripted games in every mode and rule set, each boiled down to one number that must be the same on every platform.
#pragma once

#include <string>

namespace gobblenet {

// A line for each mode and rule set. tests/golden holds what each simulation version gives.
std::string state_hashes();

}  // namespace gobblenet
