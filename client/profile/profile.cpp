#include "client/profile/profile.hpp"

#include <cstdlib>
#include <fstream>
#include <utility>

#include <boost/interprocess/sync/file_lock.hpp>

#include "common/file/whole_file.hpp"

namespace gobblenet::profile {
namespace {

constexpr const char* settings_file = "settings.toml";
constexpr const char* servers_file = "servers.toml";
constexpr const char* key_file = "player.key";
constexpr const char* writing_lock_file = "start.lock";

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
#if defined(_WIN32)
    const auto folder = required_folder("APPDATA") / "Gobblenet";
    return {folder, folder};
#elif defined(__APPLE__)
    const auto folder = required_folder("HOME") / "Library/Application Support/Gobblenet";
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
class Profile::Lock : public boost::interprocess::file_lock {
public:
    explicit Lock(const std::filesystem::path& path) : file_lock(created(path).c_str()) {}

private:
    static std::filesystem::path created(const std::filesystem::path& path) {
        const std::ofstream file(path, std::ios::app);
        return path;
    }
};

Profile::Profile(ProfileFolders folders) : folders_(std::move(folders)) {
    try {
        std::filesystem::create_directories(folders_.config);
        // Two windows that start together must not both make a key.
        Lock writing(folders_.config / writing_lock_file);
        writing.lock();
        take_slot();
        load_identity();
    } catch (const std::exception& error) {
        problems_.push_back("The profile in " + folders_.config.string() + " cannot be used (" + error.what() +
                            "), so you play as a new player this time. Check its permissions, or use --profile-dir.");
    }
    load(settings_file, settings_);
    load(servers_file, servers_);
    saved_settings_ = tried_settings_ = settings_;
}

Profile::~Profile() = default;

std::string Profile::name() const {
    if (!settings_.name.empty()) return settings_.name;
    static constexpr std::array kinds{"Zesty", "Nimble", "Peppy", "Sneaky", "Jolly", "Dizzy",  "Brave", "Minty",
                                      "Fuzzy", "Swift",  "Lucky", "Cosmic", "Spicy", "Plucky", "Sunny", "Wily"};
    static constexpr std::array snacks{"Mango", "Pickle", "Waffle", "Noodle", "Olive",  "Bagel",   "Radish", "Taco",
                                       "Melon", "Turnip", "Muffin", "Kiwi",   "Peanut", "Crouton", "Plum",   "Pretzel"};
    const auto& bytes = identity_.public_key().bytes;
    return std::string(kinds[bytes[0] % kinds.size()]) + " " + snacks[(bytes[1] + slot_) % snacks.size()];
}

void Profile::save_settings() {
    if (settings_ == tried_settings_) return;
    tried_settings_ = settings_;
    if (save(settings_file, saved_settings_, settings_)) saved_settings_ = settings_;
}

void Profile::set_favourite(const std::string& address, bool favourite) {
    change_servers([&](KnownServers& servers) {
        std::erase(servers.favourites, address);
        if (favourite) servers.favourites.push_back(address);
    });
}

void Profile::remember_key(const std::string& address, const PublicKey& key) {
    change_servers([&](KnownServers& servers) { servers.keys[address] = key; });
}

std::vector<std::string> Profile::take_problems() {
    return std::exchange(problems_, {});
}

void Profile::take_slot() {
    for (;; ++slot_) {
        slot_lock_ = std::make_unique<Lock>(folders_.config / ("slot-" + std::to_string(slot_) + ".lock"));
        if (slot_lock_->try_lock()) return;
    }
}

void Profile::load_identity() {
    const auto path = folders_.config / key_file;
    const auto text = read_whole_file(path);
    if (!text) {
        write_whole_file(path, identity_.to_text(), Readers::owner_only);
    } else if (const auto identity = Identity::from_text(*text)) {
        identity_ = *identity;
    } else {
        report(key_file, path.string() + " is damaged, so you play as a new player this time. The file is kept: " +
                             "restore it from a backup, or delete it to get a new key.");
    }
}

// False if the file has a fault.
template <typename Contents>
bool Profile::load(const char* file, Contents& contents) {
    const auto path = folders_.config / file;
    std::string fault;
    try {
        fault = read_toml(read_whole_file(path).value_or(""), contents);
    } catch (const std::system_error& error) {
        fault = error.code().message();
    }
    if (fault.empty()) return true;
    report(file, path.string() + " is damaged (" + fault +
                     "). It is kept as it is, and changes are not saved until you mend or delete it.");
    return false;
}

// Only this window's changes go into the file, so that it keeps what another window or a person has put there.
template <typename Contents>
bool Profile::save(const char* file, const Contents& before, const Contents& after) {
    const auto path = folders_.config / file;
    try {
        Lock writing(folders_.config / writing_lock_file);
        writing.lock();
        if (Contents on_disk; !load(file, on_disk)) return false;
        // Through a link, as into a folder of dotfiles, and not over it.
        write_whole_file(std::filesystem::weakly_canonical(path), with_changes(read_whole_file(path), before, after));
        return true;
    } catch (const std::exception& error) {
        report(file, "Changes to " + path.string() + " last only until you quit: " + error.what() + ".");
        return false;
    }
}

// Starts from what is on disk, where another window may have added servers.
void Profile::change_servers(const std::function<void(KnownServers&)>& change) {
    if (KnownServers on_disk; !reported_files_.contains(servers_file) && load(servers_file, on_disk))
        servers_ = on_disk;
    const KnownServers before = servers_;
    change(servers_);
    if (servers_ != before) save(servers_file, before, servers_);
}

void Profile::report(const char* file, const std::string& problem) {
    if (reported_files_.insert(file).second) problems_.push_back(problem);
}

}  // namespace gobblenet::profile
