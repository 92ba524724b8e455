#include "server/ctl/backup_commands.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include "common/file/scratch_path.hpp"
#include "common/file/whole_file.hpp"
#include "server/ctl/admin_connection.hpp"

namespace gobblenet::ctl {
namespace {

void use_for_bytes(int stream) {
    if (isatty(stream) != 0) {
        throw std::runtime_error(
            "A backup cannot pass through a terminal. Use > FILE or < FILE, and with Docker no -t.");
    }
#ifdef _WIN32
    _setmode(stream, _O_BINARY);
#endif
}

std::string restore_file(const std::filesystem::path& file, const std::filesystem::path& data_dir,
                         store::ExistingData existing) {
    // Servers of 0.2.0 do not lock the folder.
    if (!connect_to_servers(data_dir).empty()) {
        throw std::runtime_error("A server is running on " + data_dir.string() + ". Stop it first.");
    }
    return store::restore_backup(file, data_dir, existing);
}

}  // namespace

// The data folder is the one place that a container is sure to be able to write.
std::string backup_command(const std::filesystem::path& data_dir, const std::string& file) {
    if (file != "-") return store::make_backup(data_dir, file);
    use_for_bytes(1);
    const ScratchPath backup(data_dir / "backup");
    std::string done = store::make_backup(data_dir, backup.path());
    std::ifstream in(backup.path(), std::ios::binary);
    std::error_code while_open;
    std::filesystem::remove(backup.path(), while_open);  // A closed pipe ends this program at once.
    if (!(std::cout << in.rdbuf()).flush() || in.peek() != EOF) {
        throw std::system_error(errno, std::generic_category(), "cannot write the backup");
    }
    return done;
}

std::string restore_command(const std::filesystem::path& data_dir, const std::string& file,
                            store::ExistingData existing) {
    if (file != "-") return restore_file(file, data_dir, existing);
    // The input is read before any refusal, since a container that ends with input unread may lose its last words.
    use_for_bytes(0);
    const ScratchPath backup((std::filesystem::exists(data_dir) ? data_dir : std::filesystem::temp_directory_path()) /
                             "backup");
    write_whole_file(backup.path(), "", Readers::owner_only);
    std::ofstream out(backup.path(), std::ios::binary);
    if (std::cin.peek() == EOF) throw std::runtime_error("Standard input is empty. Use < FILE, and with Docker -i.");
    if (!(out << std::cin.rdbuf()).flush() || std::cin.peek() != EOF) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + backup.path().string());
    }
    return restore_file(backup.path(), data_dir, existing);
}

}  // namespace gobblenet::ctl
