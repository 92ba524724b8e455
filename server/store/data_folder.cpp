#include "server/store/data_folder.hpp"

#include <stdexcept>
#include <system_error>

#include "common/file/ownership.hpp"
#include "common/file/whole_file.hpp"

namespace gobblenet::store {
namespace {

std::filesystem::path made_if_possible(const std::filesystem::path& folder) {
    std::error_code later;  // Using it names the cause.
    std::filesystem::create_directories(folder / maze_folder_name, later);
    return std::filesystem::absolute(folder);
}

Identity identity_in(const std::string& text, const std::filesystem::path& file) {
    if (const auto identity = Identity::from_text(text)) return *identity;
    throw std::runtime_error(file.string() + " is damaged: restore it, or move it away to get a new key");
}

// A link whose target has gone counts as a key that cannot be read.
Identity read_identity(const std::filesystem::path& file) try {
    if (const auto text = read_whole_file(file)) return identity_in(*text, file);
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
} catch (const std::system_error& error) {
    const std::string user = std::to_string(own_user());
    throw std::runtime_error("cannot read " + file.string() + " as UID " + user + ": " + error.code().message() +
                             ". Let that user read it (chown -R " + user + ' ' + file.parent_path().string() +
                             "), or move it away to get a new key");
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& path, bool needs_its_key)
    : path_(made_if_possible(path)),
      in_use_(path_, FolderLock::Kind::shared),
      identity_(load_identity(needs_its_key)) {}

Identity DataFolder::load_identity(bool needs_its_key) {
    const std::filesystem::path file = path_ / key_file_name;
    std::error_code unknown;
    if (std::filesystem::exists(path_ / restore_marker_name, unknown)) {
        throw std::runtime_error("A restore into " + path_.string() +
                                 " was cut short. Run `gobblenet-ctl restore FILE --replace` again.");
    }
    const bool is_new = std::filesystem::symlink_status(file, unknown).type() == std::filesystem::file_type::not_found;
    try {
        if (!is_new) return read_identity(file);
        std::filesystem::create_directories(path_);
        return identity_in(read_or_create_file(file, Identity::generate().to_text(), Readers::owner_only), file);
    } catch (const std::runtime_error& error) {
        if (needs_its_key && !is_new) throw;
        key_problem_ =
            std::string(error.what()) + ". Until that is mended, players see a new server key after each restart.";
        return Identity::generate();
    }
}

}  // namespace gobblenet::store
