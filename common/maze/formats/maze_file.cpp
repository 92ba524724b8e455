#include "common/maze/formats/maze_file.hpp"

#include <algorithm>
#include <system_error>

#include "common/file/path_text.hpp"
#include "common/file/whole_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/tiled/tmx.hpp"

namespace gobblenet::inline maze {
namespace {

LoadedMaze load_either_format(const std::filesystem::path& path) {
    const std::string bytes = read_maze_bytes(path);
    const std::string name = printable(printable_path(path.stem()));
    std::string_view start = without_byte_order_mark(bytes);
    start.remove_prefix(std::min(start.size(), start.find_first_not_of(" \t\r\n")));
    if (start.starts_with('{')) throw MazeError("this is JSON; in Tiled, use Save As and choose the TMX format");
    const bool is_xml = start.starts_with("<?") || start.starts_with("<!") || start.starts_with("<map");
    if (is_xml || ascii_lowercase(printable_path(path.extension())) == ".tmx") {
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

}  // namespace gobblenet::inline maze
