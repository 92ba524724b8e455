// Whose a file is. On Windows, where a user's folders are their own, every number is 0.
#pragma once

#include <cstdint>
#include <filesystem>

namespace gobblenet::inline file {

struct FileOwner {
    std::int64_t user = 0;
    std::int64_t group = 0;
};

// Root's, if that cannot be found out.
FileOwner owner_of(const std::filesystem::path& path);

std::int64_t own_user();

// Gives a folder and all in it to that owner, if this process is root's. Throws std::system_error.
void hand_over(const std::filesystem::path& folder, const FileOwner& owner);

}  // namespace gobblenet::inline file
