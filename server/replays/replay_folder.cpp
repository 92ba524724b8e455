#include "server/replays/replay_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "common/replay/record.hpp"

namespace gobblenet::replays {
namespace {

// Only files named like this are ever deleted, so renaming a replay keeps it.
constexpr std::string_view own_prefix = "match-";

}  // namespace

ReplayFolder::ReplayFolder(std::filesystem::path path, std::uintmax_t max_bytes)
    : path_(std::move(path)), max_bytes_(max_bytes) {}

void ReplayFolder::take_stock() {
    std::map<std::pair<std::filesystem::file_time_type, std::filesystem::path>, std::uintmax_t> by_age;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
        const bool is_ours = entry.path().extension() == replay_extension && entry.is_regular_file() &&
                             entry.path().filename().string().starts_with(own_prefix);
        if (is_ours) by_age[{entry.last_write_time(), entry.path()}] = entry.file_size();
    }
    for (const auto& [key, size] : by_age) {
        files_.push_back({key.second, size});
        used_bytes_ += size;
    }
    has_stock_ = true;
}

void ReplayFolder::create(Id id, const std::string& stem, std::string_view bytes) {
    std::filesystem::create_directories(path_);
    if (!has_stock_) take_stock();
    make_room(bytes.size());
    const auto path_for = [&](int number) {
        return path_ / (std::string(own_prefix) + stem + "-" + std::to_string(number) + std::string(replay_extension));
    };
    int number = 1;
    while (std::filesystem::exists(path_for(number))) ++number;
    write(files_.emplace_back(File{path_for(number), 0, id}), bytes);
}

void ReplayFolder::append(Id id, std::string_view bytes) {
    File& file = *std::ranges::find(files_.rbegin(), files_.rend(), id, &File::writer);
    if (file.size + bytes.size() > max_replay_bytes) throw std::runtime_error("the match has outgrown a replay file");
    if (!std::filesystem::exists(file.path)) throw std::runtime_error("its file was moved or deleted");
    make_room(bytes.size());
    write(file, bytes);
}

void ReplayFolder::finish(Id id) {
    const auto file = std::ranges::find(files_, id, &File::writer);
    if (file == files_.end()) return;
    file->writer.reset();
    files_.splice(files_.end(), files_, file);
}

void ReplayFolder::make_room(std::uintmax_t bytes) {
    while (used_bytes_ + bytes > max_bytes_) {
        const auto oldest = std::ranges::find_if(files_, [](const File& file) { return !file.writer; });
        if (oldest == files_.end())
            throw std::runtime_error("the matches in play fill the space that is set for replays");
        const std::filesystem::path path = oldest->path;
        used_bytes_ -= oldest->size;
        files_.erase(oldest);
        std::filesystem::remove(path);
    }
}

// The file is opened for each write, so that hundreds of matches hold no descriptors.
void ReplayFolder::write(File& file, std::string_view bytes) {
    file.size += bytes.size();
    used_bytes_ += bytes.size();
    std::ofstream stream(file.path, std::ios::binary | std::ios::app);
    if (!(stream << bytes).flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.path.string());
    }
}

}  // namespace gobblenet::replays
