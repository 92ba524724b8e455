#include "common/maze/maze_file.hpp"

#include <algorithm>
#include <system_error>

#include <utf8proc.h>

#include "common/file/whole_file.hpp"
#include "common/maze/text_format.hpp"
#include "common/maze/tiled/tmx.hpp"

namespace gobblenet {
namespace {

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool is_printable(utf8proc_int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ZS;
}

LoadedMaze load_either_format(const std::filesystem::path& path) {
    const std::string bytes = read_maze_bytes(path);
    const std::string name = printable(utf8_of(path.stem()));
    std::string_view start = bytes;
    start.remove_prefix(std::min(start.size(), start.find_first_not_of("\xEF\xBB\xBF \t\r\n")));
    if (start.starts_with('{')) throw MazeError("this is JSON; in Tiled, use Save As and choose the TMX format");
    const bool is_xml = start.starts_with("<?") || start.starts_with("<!") || start.starts_with("<map");
    if (is_xml || ascii_lowercase(utf8_of(path.extension())) == ".tmx") {
        return load_tmx_maze(bytes, name, path.parent_path(), read_maze_bytes);
    }
    return load_text_maze(bytes, name);
}

}  // namespace

LoadedMaze load_maze_file(const std::filesystem::path& path) {
    try {
        return load_either_format(path);
    } catch (const MazeError& error) {
        throw MazeError(printable_path(path) + ": " + error.what());
    }
}

std::string read_maze_bytes(const std::filesystem::path& path) {
    try {
        if (!std::filesystem::exists(path)) throw MazeError("the file is missing");
        if (!std::filesystem::is_regular_file(path)) throw MazeError("this is not a file");
        if (std::filesystem::file_size(path) > max_maze_file_bytes) {
            throw MazeError("the file is too large; the limit is " + std::to_string(max_maze_file_bytes >> 20) +
                            " MiB");
        }
        return read_whole_file(path).value_or("");
    } catch (const std::system_error& error) {
        throw MazeError("the file cannot be read: " + error.code().message());
    }
}

std::string printable(std::string_view text, std::size_t max_bytes) {
    std::string result;
    while (!text.empty()) {
        utf8proc_int32_t code_point = 0;
        const auto decoded =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code_point);
        const std::size_t length = std::max<std::ptrdiff_t>(decoded, 1);
        if (result.size() + length > max_bytes) break;
        result += decoded > 0 && is_printable(code_point) ? text.substr(0, length) : "_";
        text.remove_prefix(length);
    }
    return result;
}

std::string printable_path(const std::filesystem::path& path) {
    return printable(utf8_of(path), 1024);
}

std::string ascii_lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

}  // namespace gobblenet
