// The server's replays on disk, kept within a size. It is used by one thread.
#pragma once

#include <cstdint>
#include <filesystem>
#include <list>
#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::replays {

class ReplayFolder {
public:
    using Id = std::uint64_t;

    ReplayFolder(std::filesystem::path path, std::uintmax_t max_bytes);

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
        std::optional<Id> writer{};
    };

    void take_stock();
    void make_room(std::uintmax_t bytes);
    void write(File& file, std::string_view bytes);

    std::filesystem::path path_;
    std::uintmax_t max_bytes_;
    std::uintmax_t used_bytes_ = 0;
    bool has_stock_ = false;
    std::list<File> files_;  // Oldest first.
};

}  // namespace gobblenet::replays
