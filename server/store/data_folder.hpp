// The folder in which a server keeps everything.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/file/folder_lock.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::store {

inline constexpr std::string_view key_file_name = "server.key";
inline constexpr std::string_view database_file_name = "gobblenet.sqlite";
inline constexpr std::string_view config_file_name = "server.toml";
inline constexpr std::string_view maze_folder_name = "mazes";
inline constexpr std::string_view replay_folder_name = "replays";
inline constexpr std::string_view backlog_folder_name = "unsaved";

// It is there from the moment that a restore starts to change the folder until it has finished.
inline constexpr std::string_view restore_marker_name = "restoring";

// A running server's hold on it, which other servers share and which keeps a restore out.
class DataFolder {
public:
    // Makes what is missing. With `needs_its_key` it throws std::runtime_error if there is a key that it cannot have.
    DataFolder(const std::filesystem::path& path, bool needs_its_key);

    const std::filesystem::path& path() const { return path_; }
    const Identity& identity() const { return identity_; }

    // Why the identity is a temporary one; empty if it is the folder's.
    const std::string& key_problem() const { return key_problem_; }

private:
    Identity load_identity(bool needs_its_key);

    std::filesystem::path path_;
    FolderLock in_use_;
    std::string key_problem_;
    Identity identity_;
};

}  // namespace gobblenet::store
