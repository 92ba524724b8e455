#include "client/desktop/maze_watcher.hpp"

#include <algorithm>

namespace gobblenet::desktop {

// A missing file has one too, so that its coming is a change.
MazeWatcher::Stamp MazeWatcher::stamp_of(const std::filesystem::path& path) {
    std::error_code missing;
    return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

std::optional<MazeReport> MazeWatcher::operator()() {
    const auto is_unchanged = [](const auto& entry) { return stamp_of(entry.first) == entry.second; };
    if (!stamps_.empty() && std::ranges::all_of(stamps_, is_unchanged)) return std::nullopt;
    stamps_ = {{file_, stamp_of(file_)}};
    return inspect_maze_file(file_, [this](const std::filesystem::path& path) {
        stamps_[path] = stamp_of(path);
        return read_maze_bytes(path);
    });
}

}  // namespace gobblenet::desktop
