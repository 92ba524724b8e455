#include "common/file/ownership.hpp"

#include <cerrno>
#include <system_error>

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace gobblenet::inline file {

#ifdef _WIN32
FileOwner owner_of(const std::filesystem::path& /*path*/) {
    return {};
}

std::int64_t own_user() {
    return 0;
}

void hand_over(const std::filesystem::path& /*folder*/, const FileOwner& /*owner*/) {}
#else
FileOwner owner_of(const std::filesystem::path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return {status.st_uid, status.st_gid};
}

std::int64_t own_user() {
    return geteuid();
}

void hand_over(const std::filesystem::path& folder, const FileOwner& owner) {
    if (own_user() != 0) return;
    const auto give = [&](const std::filesystem::path& path) {
        if (lchown(path.c_str(), static_cast<uid_t>(owner.user), static_cast<gid_t>(owner.group)) == 0) return;
        throw std::system_error(errno, std::generic_category(), "cannot change the owner of " + path.string());
    };
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) give(entry.path());
    give(folder);
}
#endif

}  // namespace gobblenet::inline file
