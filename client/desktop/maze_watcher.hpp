// Reads a maze file again whenever it, or a tileset that it uses, is saved.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "common/maze/formats/maze_file.hpp"

namespace gobblenet::desktop {

class MazeWatcher {
public:
    explicit MazeWatcher(std::filesystem::path file) : file_(std::move(file)) {}

    // Empty if nothing has changed since the last report.
    std::optional<MazeReport> operator()();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& path);

    std::filesystem::path file_;
    std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace gobblenet::desktop
