// The replays on disk, kept within a size that all servers of the folder share. It is used by one thread.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/file/process_folder.hpp"

namespace gobblenet::replays {

class ReplayFolder {
public:
    using Id = std::uint64_t;

    ReplayFolder(std::filesystem::path path, std::uintmax_t max_bytes);
    ~ReplayFolder();
    ReplayFolder(const ReplayFolder&) = delete;
    ReplayFolder& operator=(const ReplayFolder&) = delete;

    // These make room by deleting the oldest finished replays. They throw std::runtime_error if the disk refuses or if
    // there is no room; what was written before stays playable.
    void create(Id id, const std::string& stem, std::string_view bytes);
    void append(Id id, std::string_view bytes);

    // From now on the file may be deleted to make room.
    void finish(Id id);

private:
    struct File {
        std::filesystem::path path;
        std::uintmax_t size = 0;
    };

    void count_files();
    void make_room(std::uintmax_t bytes);
    bool delete_oldest();
    bool is_being_recorded(const std::filesystem::path& file) const;
    void write(File& file, std::string_view bytes);

    std::filesystem::path path_;
    std::uintmax_t max_bytes_;
    std::uintmax_t used_bytes_ = 0;
    std::uintmax_t written_since_count_ = 0;
    std::deque<File> finished_;  // Oldest first.
    std::map<Id, File> recording_;
    std::optional<ProcessFolder> markers_;  // An empty file for each of those, which other servers respect.
};

}  // namespace gobblenet::replays
