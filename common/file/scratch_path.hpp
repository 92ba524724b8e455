#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <system_error>
#include <utility>

namespace gobblenet::inline file {

// An unused name beside another. Whatever is then made under it is removed with this object.
class ScratchPath {
public:
    explicit ScratchPath(std::filesystem::path beside) : path_(std::move(beside)) {
        path_ += '.' + std::to_string(std::random_device()()) + ".tmp";
    }

    ~ScratchPath() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    ScratchPath(const ScratchPath&) = delete;
    ScratchPath& operator=(const ScratchPath&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace gobblenet::inline file
