#include "common/file/process_folder.hpp"

#include <random>
#include <string>
#include <system_error>

namespace gobblenet::inline file {

ProcessFolder ProcessFolder::make(const std::filesystem::path& parent) {
    std::filesystem::create_directory(parent);
    const FolderLock turn(parent);  // Or it would look abandoned until it is locked.
    for (;;) {
        const std::filesystem::path path = parent / std::to_string(std::random_device()());
        if (std::filesystem::create_directory(path)) return {path, FolderLock(path)};
    }
}

std::vector<ProcessFolder> ProcessFolder::claim_abandoned(const std::filesystem::path& parent) {
    const FolderLock turn(parent);
    std::vector<ProcessFolder> claimed;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(parent, absent)) {
        if (!entry.is_directory(absent)) continue;
        if (auto lock = FolderLock::try_to_take(entry.path())) claimed.push_back({entry.path(), *std::move(lock)});
    }
    return claimed;
}

void ProcessFolder::remove() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
    lock_.reset();  // Until now Windows has kept the emptied folder.
    FolderLock::remove_empty_folder(path_);
}

}  // namespace gobblenet::inline file
