#include "client/profile/profile.hpp"

#include <system_error>
#include <utility>

namespace gobblenet::profile {
namespace {

constexpr const char* settings_file = "settings.toml";
constexpr const char* servers_file = "servers.toml";
constexpr const char* key_file = "player.key";

}  // namespace

Profile::Profile(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {
    try {
        slot_ = storage_->take_slot();
        storage_->exclusively(
            [this] { load_identity(); });  // Two windows that start together must not both make a key.
    } catch (const std::exception& error) {
        problems_.push_back("The profile in " + storage_->place_of("") + " cannot be used (" + error.what() +
                            "), so you play as a new player this time. Check its permissions, or use --profile-dir.");
    }
    load(settings_file, settings_);
    load(servers_file, servers_);
    saved_settings_ = tried_settings_ = settings_;
}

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

std::string Profile::read_cache(const char* file) {
    try {
        return storage_->read(file).value_or("");
    } catch (const std::exception&) {
        return {};
    }
}

void Profile::write_cache(const char* file, std::string_view contents) {
    try {
        storage_->write(file, contents, false);
    } catch (const std::exception& error) {
        report(file, storage_->place_of(file) + " could not be saved: " + error.what() + ".");
    }
}

std::vector<std::string> Profile::take_problems() {
    return std::exchange(problems_, {});
}

void Profile::load_identity() {
    const auto text = storage_->read(key_file);
    if (!text) {
        storage_->write(key_file, identity_.to_text(), true);
    } else if (const auto identity = Identity::from_text(*text)) {
        identity_ = *identity;
    } else {
        report(key_file, storage_->place_of(key_file) +
                             " is damaged, so you play as a new player this time. The file is kept: " +
                             "restore it from a backup, or delete it to get a new key.");
    }
}

// False if the file has a fault.
template <typename Contents>
bool Profile::load(const char* file, Contents& contents) {
    std::string fault;
    try {
        fault = read_toml(storage_->read(file).value_or(""), contents);
    } catch (const std::system_error& error) {
        fault = error.code().message();
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
    if (fault.empty()) return true;
    report(file, storage_->place_of(file) + " is damaged (" + fault +
                     "). It is kept as it is, and changes are not saved until you mend or delete it.");
    return false;
}

// Only this window's changes go into the file, so that it keeps what another window or a person has put there.
template <typename Contents>
bool Profile::save(const char* file, const Contents& before, const Contents& after) {
    try {
        bool is_sound = false;
        storage_->exclusively([&] {
            Contents stored;
            is_sound = load(file, stored);
            if (is_sound) storage_->write(file, with_changes(storage_->read(file), before, after), false);
        });
        return is_sound;
    } catch (const std::exception& error) {
        report(file, "Changes to " + storage_->place_of(file) + " last only until you quit: " + error.what() + ".");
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
