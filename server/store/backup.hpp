// One file with all that a server cannot make again: its key, database, mazes and config file. It is a copy of the
// database with a table of the other files, followed by a hash of it all. Both calls throw std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gobblenet::store {

// Servers may be running. Only its owner may read the file. Gives a sentence on what it holds.
std::string make_backup(const std::filesystem::path& data_dir, const std::filesystem::path& file);

enum class ExistingData : std::uint8_t { refuse, move_aside };

// No server may be running. Nothing is touched unless the whole backup is sound. Gives a sentence on what was done.
std::string restore_backup(const std::filesystem::path& file, const std::filesystem::path& data_dir,
                           ExistingData existing);

}  // namespace gobblenet::store
