#include "server/store/backup.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <optional>
#include <system_error>
#include <vector>

#include "common/file/folder_lock.hpp"
#include "common/file/ownership.hpp"
#include "common/file/scratch_path.hpp"
#include "common/file/whole_file.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/text/strings.hpp"
#include "server/access/time_text.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/records.hpp"
#include "server/store/schema.hpp"

namespace gobblenet::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backup_label = "gobblenet-backup-1";
constexpr std::size_t trailer_size = backup_label.size() + crypto_generichash_BYTES;

// Beside the database.
constexpr std::array backed_up_names{key_file_name, config_file_name, maze_folder_name, backlog_folder_name};

struct CannotMoveAside : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The label, and the hash of the file's first bytes.
std::string trailer_for(const fs::path& file, std::uintmax_t size) {
    start_sodium();
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, crypto_generichash_BYTES);
    std::ifstream in(file, std::ios::binary);
    for (std::string piece; size > 0; size -= piece.size()) {
        piece.resize(std::min<std::uintmax_t>(size, 1 << 20));
        if (!in.read(piece.data(), std::ssize(piece))) {
            throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
        }
        crypto_generichash_update(&state, as_bytes(piece), piece.size());
    }
    std::array<std::uint8_t, crypto_generichash_BYTES> hash{};
    crypto_generichash_final(&state, hash.data(), hash.size());
    return std::string(backup_label).append(as_text(hash));
}

std::string trailer_of(const fs::path& file) {
    std::string trailer(trailer_size, '\0');
    std::ifstream in(file, std::ios::binary);
    in.seekg(-std::ssize(trailer), std::ios::end).read(trailer.data(), std::ssize(trailer));
    return trailer;
}

// A running server removes its folder under unsaved/ at any time.
std::vector<fs::path> files_under(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
        if (std::error_code gone; entry->is_regular_file(gone)) files.push_back(entry->path());
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw std::system_error(error, "cannot read all of " + path.string());
    }
    return files;
}

std::string contents_text(Database& backup) {
    const bool has_scores = backup.number("SELECT 1 FROM sqlite_master WHERE name = 'tallies'") != 0;
    const std::int64_t maze_files = backup.number("SELECT count(*) FROM backup_files WHERE path LIKE 'mazes/%'");
    return "the key, " + counted(has_scores ? backup.number("SELECT sum(count) FROM tallies") : 0, "score") +
           ", the bans and " + counted(maze_files, "maze file");
}

std::string fill_backup(const fs::path& data_dir, const fs::path& draft) {
    Database copy(draft);
    if (fs::exists(database_path(data_dir))) Database(database_path(data_dir)).copy_to(copy);
    std::string verdict;
    copy.run("PRAGMA quick_check(1)", {}, [&](const Database::Row& row) { verdict = row.text(0); });
    if (verdict != "ok") {
        throw StoreError(database_path(data_dir), "it is damaged, so no backup was made. Restore an earlier one.");
    }
    const FileOwner owner = owner_of(data_dir / key_file_name);
    copy.transaction([&] {
        copy.run("CREATE TABLE backup_owner AS SELECT ?1 AS user_id, ?2 AS group_id", {owner.user, owner.group});
        copy.run("CREATE TABLE backup_files (path TEXT PRIMARY KEY, content BLOB)");
        for (const std::string_view name : backed_up_names) {
            for (const fs::path& file : files_under(data_dir / name)) {
                const std::u8string path = file.lexically_relative(data_dir).generic_u8string();
                const std::optional<std::string> content = read_whole_file(file);
                if (!content) continue;
                copy.run("INSERT INTO backup_files VALUES (?1, ?2)",
                         {std::string(path.begin(), path.end()), Database::Blob{*content}});
            }
        }
    });
    return contents_text(copy);
}

void check_sound(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) throw std::system_error(error, "cannot read " + file.string());
    if (size < trailer_size || trailer_for(file, size - trailer_size) != trailer_of(file)) {
        throw std::runtime_error("The backup is damaged or cut short, or is no backup. Nothing was changed.");
    }
}

void unpack_file(const fs::path& folder, const std::string& name, const std::string& content) {
    const fs::path path = fs::path(std::u8string(name.begin(), name.end())).lexically_normal();
    if (path.empty() || std::ranges::count(backed_up_names, path.begin()->string()) == 0) {
        throw std::runtime_error("The backup holds '" + printable(name) + "', which is no part of a server's data.");
    }
    fs::create_directories((folder / path).parent_path());
    write_whole_file(folder / path, content, path.has_parent_path() ? Readers::anyone : Readers::owner_only);
}

struct Unpacked {
    std::string contents;
    FileOwner owner;
};

Unpacked unpack(const fs::path& file, const fs::path& folder) {
    fs::create_directory(folder);
    const fs::path path = database_path(folder);
    fs::copy_file(file, path);
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    fs::resize_file(path, fs::file_size(path) - trailer_size);
    Database database(path);
    Unpacked unpacked{contents_text(database), {}};
    database.run("SELECT * FROM backup_owner", {},
                 [&](const Database::Row& row) { unpacked.owner = {row.number(0), row.number(1)}; });
    database.run("SELECT * FROM backup_files", {},
                 [&](const Database::Row& row) { unpack_file(folder, row.text(0), row.text(1)); });
    database.transaction([&] { database.run_script("DROP TABLE backup_owner; DROP TABLE backup_files"); });
    version_of(database);
    return unpacked;
}

// The database's journal must stay with it. A config file stays unless the backup has another.
std::vector<fs::path> data_in(const fs::path& data_dir, bool with_config) {
    std::vector<fs::path> names(backed_up_names.begin(), backed_up_names.end());
    names.insert(names.end(), {database_file_name, std::string(database_file_name) + "-journal"});
    std::erase_if(names, [&](const fs::path& name) {
        return (name == config_file_name && !with_config) || !fs::exists(fs::symlink_status(data_dir / name));
    });
    return names;
}

// All or none. In a container one of them may be a mount, or have been copied in as root's.
void move_aside(const std::vector<fs::path>& names, const fs::path& data_dir, const fs::path& aside) {
    for (std::size_t moved = 0; moved < names.size(); ++moved) {
        std::error_code error;
        fs::rename(data_dir / names[moved], aside / names[moved], error);
        if (!error) continue;
        for (std::size_t i = 0; i < moved; ++i) fs::rename(aside / names[i], data_dir / names[i]);
        fs::remove(aside);
        throw CannotMoveAside("cannot move " + (data_dir / names[moved]).string() + " aside: " + error.message() +
                              ". Nothing was changed. " +
                              (error == std::errc::device_or_resource_busy
                                   ? "If it is a mount, restore without that."
                                   : "Restore as root, which with Docker is --user 0."));
    }
}

// Whoever owns the data now; else the folder, unless that is root's and open to all, as in the image.
FileOwner rightful_owner(const fs::path& data_dir, const FileOwner& recorded) {
    for (const fs::path& path : {data_dir / key_file_name, data_dir}) {
        if (fs::exists(path) && owner_of(path).user != 0) return owner_of(path);
    }
    return recorded;
}

}  // namespace

std::string make_backup(const fs::path& data_dir, const fs::path& file) {
    if (!fs::exists(data_dir / key_file_name)) {
        throw std::runtime_error(data_dir.string() + " holds no server's data. Give the server's --data-dir.");
    }
    if (fs::exists(file) && !trailer_of(file).starts_with(backup_label)) {
        throw std::runtime_error(file.string() + " exists and is not a backup. Give another file's name.");
    }
    const ScratchPath draft(file);
    write_whole_file(draft.path(), "", Readers::owner_only);
    const std::string contents = fill_backup(data_dir, draft.path());
    const std::string trailer = trailer_for(draft.path(), fs::file_size(draft.path()));
    if (!(std::ofstream(draft.path(), std::ios::binary | std::ios::app) << trailer).flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    replace_file(draft.path(), file);
    return "Backed up " + contents + ".";
}

std::string restore_backup(const fs::path& file, const fs::path& data_dir, ExistingData existing) {
    check_sound(file);
    const bool is_new_folder = fs::create_directories(data_dir);
    const auto alone = FolderLock::try_to_take(data_dir);
    if (!alone) throw std::runtime_error("A server is running on " + data_dir.string() + ". Stop it first.");

    const ScratchPath staged(data_dir / "restore");
    const Unpacked unpacked = unpack(file, staged.path());
    const std::vector<fs::path> old = data_in(data_dir, fs::exists(staged.path() / config_file_name));
    const bool has_data = std::ranges::any_of(old, [&](const fs::path& name) {
        return !fs::is_directory(data_dir / name) || !fs::is_empty(data_dir / name);
    });
    if (has_data && existing == ExistingData::refuse) {
        throw std::runtime_error(data_dir.string() + " already holds a server's data. Nothing was changed. " +
                                 "With --replace that is moved aside, not deleted.");
    }
    const FileOwner owner = rightful_owner(data_dir, unpacked.owner);
    hand_over(is_new_folder ? data_dir : staged.path(), owner);

    fs::path aside = data_dir / ("replaced-" + std::to_string(access::unix_time_now()));
    while (!fs::create_directory(aside)) aside += '+';
    hand_over(aside, owner);

    const fs::path marker = data_dir / restore_marker_name;
    const bool was_cut_short = fs::exists(marker);
    if (!was_cut_short) write_whole_file(marker, "");
    try {
        move_aside(old, data_dir, aside);
    } catch (const CannotMoveAside&) {
        if (!was_cut_short) fs::remove(marker);
        throw;
    }
    for (const fs::path& name : data_in(staged.path(), true)) fs::rename(staged.path() / name, data_dir / name);
    fs::remove(marker);
    if (!has_data) fs::remove_all(aside);
    return "Restored " + unpacked.contents + (has_data ? ". What was there is in " + aside.string() + "." : ".");
}

}  // namespace gobblenet::store
