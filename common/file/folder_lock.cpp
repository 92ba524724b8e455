#include "common/file/folder_lock.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace gobblenet::inline file {

#ifdef _WIN32
namespace {

// Windows locks only files.
std::filesystem::path lock_file_in(const std::filesystem::path& folder) {
    return folder / ".lock";
}

}  // namespace
#endif

class FolderLock::Handle {
public:
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

#ifdef _WIN32
    explicit Handle(const std::filesystem::path& folder)
        : file_(CreateFileW(lock_file_in(folder).c_str(), GENERIC_READ,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_HIDDEN, nullptr)) {}

    ~Handle() {
        if (file_ != INVALID_HANDLE_VALUE) CloseHandle(file_);
    }

    bool lock(Kind kind, bool wait) const {
        OVERLAPPED start{};
        const DWORD flags =
            (kind == Kind::exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0) | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
        return LockFileEx(file_, flags, 0, 1, 0, &start) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
    }

private:
    HANDLE file_;
#else
    explicit Handle(const std::filesystem::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {}

    ~Handle() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    bool lock(Kind kind, bool wait) const {
        while (flock(descriptor_, (kind == Kind::exclusive ? LOCK_EX : LOCK_SH) | (wait ? 0 : LOCK_NB)) != 0) {
            if (errno != EINTR) return errno != EWOULDBLOCK;
        }
        return true;
    }

private:
    int descriptor_;
#endif
};

FolderLock::FolderLock(const std::filesystem::path& folder, Kind kind) : handle_(std::make_shared<Handle>(folder)) {
    handle_->lock(kind, true);
}

std::optional<FolderLock> FolderLock::try_to_take(const std::filesystem::path& folder, Kind kind) {
    auto handle = std::make_shared<Handle>(folder);
    if (!handle->lock(kind, false)) return std::nullopt;
    return FolderLock(std::move(handle));
}

// remove_all would give up at a file that another has just removed, and leave the folder.
void FolderLock::remove_empty_folder(const std::filesystem::path& folder) {
    std::error_code ignored;
#ifdef _WIN32
    std::filesystem::remove(lock_file_in(folder), ignored);
#endif
    std::filesystem::remove(folder, ignored);
}

}  // namespace gobblenet::inline file
