#include "server/replays/replay_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "common/file/path_text.hpp"
#include "common/replay/record.hpp"
#include "common/replay/replay_info.hpp"

namespace gobblenet::replays {
namespace {

constexpr std::string_view markers_folder = ".recording";

// What other servers have written is found by counting the files again, this often while the space is filled once.
constexpr std::uintmax_t counts_per_filling = 256;

}  // namespace

ReplayFolder::ReplayFolder(std::filesystem::path path, std::uintmax_t max_bytes)
    : path_(std::move(path)), max_bytes_(max_bytes) {}

ReplayFolder::~ReplayFolder() {
    if (markers_) markers_->remove();
}

void ReplayFolder::count_files() {
    for (ProcessFolder& crashed : ProcessFolder::claim_abandoned(path_ / markers_folder)) crashed.remove();
    std::map<std::pair<std::filesystem::file_time_type, std::filesystem::path>, std::uintmax_t> by_age;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() != replay_extension || !printable_path(file.filename()).starts_with(recording_prefix))
            continue;
        std::error_code gone;
        const auto written = entry.last_write_time(gone);
        const std::uintmax_t size = entry.file_size(gone);
        if (!gone) by_age[{written, file}] = size;
    }
    finished_.clear();
    used_bytes_ = written_since_count_ = 0;
    for (const auto& [key, size] : by_age) {
        finished_.push_back({key.second, size});
        used_bytes_ += size;
    }
}

void ReplayFolder::create(Id id, const std::string& stem, std::string_view bytes) {
    std::filesystem::create_directories(path_);
    if (!markers_ || !std::filesystem::exists(markers_->path())) {
        markers_ = ProcessFolder::make(path_ / markers_folder);
        count_files();
    }
    make_room(bytes.size());
    const auto path_for = [&](int number) {
        return path_ /
               (std::string(recording_prefix) + stem + "-" + std::to_string(number) + std::string(replay_extension));
    };
    const FolderLock turn(path_);
    int number = 1;
    while (std::filesystem::exists(path_for(number))) ++number;
    File& file = recording_[id] = {path_for(number)};
    const std::ofstream marker(markers_->path() / file.path.stem());
    write(file, bytes);
}

void ReplayFolder::append(Id id, std::string_view bytes) {
    File& file = recording_.at(id);
    if (file.size + bytes.size() > max_replay_bytes) throw std::runtime_error("the match has outgrown a replay file");
    if (!std::filesystem::exists(file.path)) throw std::runtime_error("its file was moved or deleted");
    make_room(bytes.size());
    write(file, bytes);
}

void ReplayFolder::finish(Id id) {
    auto entry = recording_.extract(id);
    if (!entry) return;
    std::error_code ignored;
    std::filesystem::remove(markers_->path() / entry.mapped().path.stem(), ignored);
    std::erase_if(finished_, [&](const File& file) { return file.path == entry.mapped().path; });
    finished_.push_back(std::move(entry.mapped()));
}

void ReplayFolder::make_room(std::uintmax_t bytes) {
    bool has_counted = written_since_count_ + bytes > max_bytes_ / counts_per_filling;
    if (has_counted) count_files();
    while (used_bytes_ + bytes > max_bytes_) {
        if (delete_oldest()) continue;
        if (std::exchange(has_counted, true)) {
            throw std::runtime_error("the matches in play fill the space that is set for replays");
        }
        count_files();
    }
}

bool ReplayFolder::delete_oldest() {
    const FolderLock turn(path_);
    while (!finished_.empty()) {
        const File oldest = std::move(finished_.front());
        finished_.pop_front();
        if (is_being_recorded(oldest.path)) continue;
        std::filesystem::remove(oldest.path);
        used_bytes_ -= std::min(used_bytes_, oldest.size);
        return true;
    }
    return false;
}

bool ReplayFolder::is_being_recorded(const std::filesystem::path& file) const {
    return std::ranges::any_of(std::filesystem::directory_iterator(path_ / markers_folder), [&](const auto& server) {
        return std::filesystem::exists(server.path() / file.stem());
    });
}

// The file is opened for each write, so that hundreds of matches hold no descriptors.
void ReplayFolder::write(File& file, std::string_view bytes) {
    file.size += bytes.size();
    used_bytes_ += bytes.size();
    written_since_count_ += bytes.size();
    std::ofstream stream(file.path, std::ios::binary | std::ios::app);
    if (!(stream << bytes).flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.path.string());
    }
}

}  // namespace gobblenet::replays
