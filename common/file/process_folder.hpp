// A folder that belongs to one running process, beside those of others. One whose process has ended can be claimed.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "common/file/folder_lock.hpp"

namespace gobblenet::inline file {

class ProcessFolder {
public:
    // Makes a new one in `parent`. Throws std::filesystem::filesystem_error.
    static ProcessFolder make(const std::filesystem::path& parent);

    static std::vector<ProcessFolder> claim_abandoned(const std::filesystem::path& parent);

    const std::filesystem::path& path() const { return path_; }

    // With all that it holds. Otherwise it outlasts this object, abandoned.
    void remove();

private:
    ProcessFolder(std::filesystem::path path, FolderLock lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    std::filesystem::path path_;
    std::optional<FolderLock> lock_;
};

}  // namespace gobblenet::inline file
