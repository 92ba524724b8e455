// Lets processes that share a folder take turns. The system releases a lock when its process ends, however that is.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

namespace gobblenet::inline file {

// Where the folder is missing, or its file system has no locks, a lock is granted and keeps nobody out.
class FolderLock {
public:
    enum class Kind : std::uint8_t { shared, exclusive };

    // Waits for its turn.
    explicit FolderLock(const std::filesystem::path& folder, Kind kind = Kind::exclusive);

    // Empty if it would have to wait.
    static std::optional<FolderLock> try_to_take(const std::filesystem::path& folder, Kind kind = Kind::exclusive);

    // For those who have had their turn. Several may try at once, and the last of them succeeds.
    static void remove_empty_folder(const std::filesystem::path& folder);

private:
    class Handle;

    explicit FolderLock(std::shared_ptr<Handle> handle) : handle_(std::move(handle)) {}

    std::shared_ptr<Handle> handle_;
};

}  // namespace gobblenet::inline file
