#include "common/file/whole_file.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "common/file/folder_lock.hpp"

namespace gobblenet::inline file {
namespace {

// The standard library can neither create a file privately nor wait for the disk.
#ifdef _WIN32
std::FILE* create_file(const std::filesystem::path& path, Readers /*the user's folders are private*/) {
    return _wfopen(path.c_str(), L"wbx");
}

bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void sync_name_of(const std::filesystem::path& /*NTFS journals names itself*/) {}
#else
std::FILE* create_file(const std::filesystem::path& path, Readers readers) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, readers == Readers::anyone ? 0666 : 0600);
    return descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
}

bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

// A new name is in the folder, which has its own way to the disk.
void sync_name_of(const std::filesystem::path& path) {
    const int folder = open((path.parent_path() / ".").c_str(), O_RDONLY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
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
    std::string contents(std::filesystem::file_size(path), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(contents.data(), std::ssize(contents))) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
    }
    return contents;
}

void write_whole_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
    std::filesystem::path draft = path;
    draft += "." + std::to_string(std::random_device()()) + ".tmp";
    std::error_code error = write_new_file(draft, contents, readers);
    if (!error) std::filesystem::rename(draft, path, error);
    if (!error) {
        sync_name_of(path);
        return;
    }
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::system_error(error, "cannot write " + path.string());
}

std::string read_or_create_file(const std::filesystem::path& path, std::string_view contents, Readers readers) {
    if (auto existing = read_whole_file(path)) return *std::move(existing);
    std::filesystem::path turn = path;
    turn += ".lock";
    std::error_code ignored;  // The write names the cause.
    std::filesystem::create_directory(turn, ignored);
    const FolderLock lock(turn);
    const auto existing = read_whole_file(path);
    if (!existing) write_whole_file(path, contents, readers);
    std::filesystem::remove_all(turn, ignored);
    return existing.value_or(std::string(contents));
}

}  // namespace gobblenet::inline file
