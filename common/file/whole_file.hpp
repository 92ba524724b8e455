// Small files, read and written in one piece.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::inline file {

// Empty if there is no such file. Throws std::system_error if there is one that cannot be read.
std::optional<std::string> read_whole_file(const std::filesystem::path& path);

enum class Readers : std::uint8_t { anyone, owner_only };

// Whenever a crash comes, the file has all of its old contents or all of the new. Throws std::system_error.
void write_whole_file(const std::filesystem::path& path, std::string_view contents, Readers readers = Readers::anyone);

// The same, unless the file exists. Of several processes that try at once, one writes. Gives what the file then holds.
std::string read_or_create_file(const std::filesystem::path& path, std::string_view contents, Readers readers);

// Puts a finished draft in the file's place, as safely. Throws std::system_error.
void replace_file(const std::filesystem::path& draft, const std::filesystem::path& path);

}  // namespace gobblenet::inline file
