// What is kept for the player: settings, key, known servers and this window's slot. A file that is damaged is named
// among the problems and never written to; the game goes on with whatever could be read of it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "client/profile/folder_storage.hpp"
#include "client/profile/settings.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::profile {

class Profile {
public:
    explicit Profile(std::unique_ptr<Storage> storage);
    explicit Profile(const ProfileFolders& folders);  // In a FolderStorage, which a browser lacks.

    const Identity& identity() const { return identity_; }

    // The lowest that no other process holds. With the key it tells a server which player this window is.
    std::uint32_t slot() const { return slot_; }

    // The chosen name, or else one made up from the key and the slot.
    std::string name() const;

    Settings& settings() { return settings_; }
    void save_settings();  // Only if they changed.

    const KnownServers& servers() const { return servers_; }
    void set_favourite(const std::string& address, bool favourite);
    void remember_key(const std::string& address, const PublicKey& key);

    // For what the game can do without: it is empty if it cannot be read.
    std::string read_cache(const char* file);
    void write_cache(const char* file, std::string_view contents);

    // Sentences that name the file, the cause and the mend. Each is given once.
    std::vector<std::string> take_problems();

private:
    void load_identity();
    template <typename Contents>
    bool load(const char* file, Contents& contents);
    template <typename Contents>
    bool save(const char* file, const Contents& before, const Contents& after);
    void change_servers(const std::function<void(KnownServers&)>& change);
    void report(const char* file, const std::string& problem);

    std::unique_ptr<Storage> storage_;
    Identity identity_ = Identity::generate();
    std::uint32_t slot_ = 0;
    Settings settings_;
    Settings saved_settings_;
    Settings tried_settings_;  // Saving is not tried again until they change.
    KnownServers servers_;
    std::set<std::string> reported_files_;
    std::vector<std::string> problems_;
};

}  // namespace gobblenet::profile
