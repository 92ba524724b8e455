#pragma once

#include <filesystem>
#include <string>

#include "common/text/strings.hpp"

namespace gobblenet::inline file {

// For a message: a file's name may hold any bytes.
inline std::string printable_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return printable(std::string(text.begin(), text.end()), 1024);
}

}  // namespace gobblenet::inline file
