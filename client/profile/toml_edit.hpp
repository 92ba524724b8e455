// Changes values in a TOML file that a person also edits.
#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace gobblenet::profile {

std::string written(const toml::node& node);

// Gives the text each value of `after` that is not the same in `before`, and leaves all else as it was: comments,
// order, spelling and line ends. Names match in any letter case. Throws std::runtime_error if a value finds no place.
std::string edited(std::string_view text, const toml::table& before, const toml::table& after);

}  // namespace gobblenet::profile
