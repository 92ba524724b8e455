#include "common/file/whole_file.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <utility>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

#include "common/file/folder_lock.hpp"
#include "common/file/scratch_path.hpp"

namespace gobblenet::inline file {
namespace {

// The standard library can neither create a file privately nor wait for the disk.
#ifdef _WIN32
std::FILE* create_file(const std::filesystem::path& path, Readers /*the user's folders are private*/) {
    const int descriptor = _wopen(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_BINARY, S_IREAD | S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// NTFS journals names itself, and cannot be asked about a folder.
void sync_path(const std::filesystem::path& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(_wfopen(path.c_str(), L"r+b"), std::fclose);
    if (file) reach_disk(file.get());
}
#else
std::FILE* create_file(const std::filesystem::path& path, Readers readers) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, readers == Readers::anyone ? 0666 : 0600);
    return descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
}

bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void sync_path(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}
#endif

std::error_code write_new_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(create_file(path, readers), std::fclose);
    const bool written = file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         std::fflush(file.get()) == 0 && reach_disk(file.get());
    return {written ? 0 : errno, std::generic_category()};
}

}  // namespace

std::optional<std::string> read_whole_file(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) return std::nullopt;
    std::string contents(static_cast<std::size_t>(std::filesystem::file_size(path)), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(contents.data(), std::ssize(contents))) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
    }
    return contents;
}

void write_whole_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
    const ScratchPath draft(path);
    std::error_code error = write_new_file(draft.path(), contents, readers);
    if (!error) std::filesystem::rename(draft.path(), path, error);
    if (error) throw std::system_error(error, "cannot write " + path.string());
    sync_path(path.parent_path() / ".");  // The new name is in the folder.
}

std::string read_or_create_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
    if (auto existing = read_whole_file(path)) return *std::move(existing);
    std::filesystem::path turn = path;
    turn += ".lock";
    std::error_code ignored;  // The write names the cause.
    std::filesystem::create_directory(turn, ignored);
    std::optional<std::string> existing;
    {  // Windows removes nothing that is open, so the lock goes first.
        const FolderLock lock(turn);
        existing = read_whole_file(path);
        if (!existing) write_whole_file(path, contents, readers);
    }
    FolderLock::remove_empty_folder(turn);
    return existing.value_or(std::string(contents));
}

void replace_file(const std::filesystem::path& draft, const std::filesystem::path& path) {
    sync_path(draft);
    std::filesystem::rename(draft, path);
    sync_path(path.parent_path() / ".");
}

}  // namespace gobblenet::inline file
