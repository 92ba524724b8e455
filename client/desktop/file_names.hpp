#pragma once

#include <filesystem>
#include <string_view>

namespace gobblenet::desktop {

// A file in this folder that is called after a name which anyone may have typed, on any system. If the name is taken it
// gets a number.
std::filesystem::path free_file_named(const std::filesystem::path& folder, std::string_view name,
                                      std::string_view extension);

}  // namespace gobblenet::desktop
