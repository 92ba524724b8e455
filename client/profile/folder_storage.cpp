#include "client/profile/folder_storage.hpp"

#include <cstdlib>
#include <fstream>
#include <utility>

#include <boost/interprocess/sync/file_lock.hpp>

#include "client/profile/profile.hpp"
#include "common/file/path_text.hpp"
#include "common/file/whole_file.hpp"

namespace gobblenet::profile {
namespace {

std::filesystem::path folder_in_variable(const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    return value == nullptr ? "" : value;
}

std::filesystem::path required_folder(const char* variable) {
    auto folder = folder_in_variable(variable);
    if (!folder.empty()) return folder;
    throw std::runtime_error(std::string(variable) + " is not set, so there is nowhere to keep settings. " +
                             "Name a folder with --profile-dir.");
}

}  // namespace

ProfileFolders ProfileFolders::usual() {
#ifdef _WIN32
    const auto folder = required_folder("APPDATA") / "Gobblenet";
    return {folder, folder};
#else
    const auto xdg = [](const char* variable, const char* fallback) {
        const auto folder = folder_in_variable(variable);
        return (folder.is_absolute() ? folder : required_folder("HOME") / fallback) / "gobblenet";
    };
    return {xdg("XDG_CONFIG_HOME", ".config"), xdg("XDG_DATA_HOME", ".local/share")};
#endif
}

// The system lets go of it when the process ends, however that happens.
class FolderStorage::Lock : public boost::interprocess::file_lock {
public:
    explicit Lock(const std::filesystem::path& path) : file_lock(created(path).c_str()) {}

private:
    static std::filesystem::path created(const std::filesystem::path& path) {
        const std::ofstream file(path, std::ios::app);
        return path;
    }
};

FolderStorage::FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

FolderStorage::~FolderStorage() = default;

std::uint32_t FolderStorage::take_slot() {
    std::filesystem::create_directories(folder_);
    for (std::uint32_t slot = 0;; ++slot) {
        slot_lock_ = std::make_unique<Lock>(folder_ / ("slot-" + std::to_string(slot) + ".lock"));
        if (slot_lock_->try_lock()) return slot;
    }
}

std::optional<std::string> FolderStorage::read(const std::string& file) {
    return read_whole_file(folder_ / file);
}

// Through a link, as into a folder of dotfiles, and not over it.
void FolderStorage::write(const std::string& file, std::string_view contents, bool secret) {
    write_whole_file(std::filesystem::weakly_canonical(folder_ / file), contents,
                     secret ? Readers::owner_only : Readers::anyone);
}

void FolderStorage::exclusively(const std::function<void()>& work) {
    Lock writing(folder_ / "start.lock");
    writing.lock();
    work();
}

std::string FolderStorage::place_of(const std::string& file) const {
    return printable_path(file.empty() ? folder_ : folder_ / file);
}

Profile::Profile(const ProfileFolders& folders) : Profile(std::make_unique<FolderStorage>(folders.config)) {}

}  // namespace gobblenet::profile
