#include "common/maze/formats/maze_file.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/file/path_text.hpp"
#include "common/file/whole_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

std::string_view without_leading_space(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

// Not a grid of numbers in braces, as C has them.
bool is_json(std::string_view start) {
    if (!start.starts_with('{')) return false;
    const std::string_view inside = without_leading_space(start.substr(1));
    return inside.empty() || inside.starts_with('"') || inside.starts_with('}');
}

[[noreturn]] void refuse_replay() {
    throw MazeError("this is a replay, not a maze; to take its maze, watch it and choose View, then Keep this maze");
}

Drawing read_drawing(const std::filesystem::path& path, const FileSource& files) {
    const std::string extension = ascii_lowercase(printable_path(path.extension()));
    if (extension == ".replay") refuse_replay();  // It may be too large to read.
    const std::string bytes = files(path);
    if (is_replay(bytes)) refuse_replay();
    std::string name = printable(printable_path(path.stem()));
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("GIF8")) {
        throw MazeError("this is a picture; a maze is a text file or a Tiled map");
    }
    const std::string_view start = without_leading_space(without_byte_order_mark(bytes));
    const bool is_xml = start.starts_with("<?") || start.starts_with("<!") || start.starts_with("<map");
    const bool has_layers = start.find("\"tilelayer\"") != std::string_view::npos;  // Even if its start is damaged.
    if (is_xml || is_json(start) || has_layers || extension == ".tmx") {
        return read_tiled_drawing(bytes, std::move(name), path.parent_path(), files);
    }
    return read_text_drawing(bytes, std::move(name));
}

}  // namespace

bool is_replay(std::string_view bytes) {
    return bytes.starts_with("GOBBLENET REPLAY");
}

LoadedMaze load_maze_file(const std::filesystem::path& path) try {
    return complete_maze(read_drawing(path, read_maze_bytes));
} catch (const MazeError& error) {
    throw MazeError(printable_path(path) + ": " + error.what());
}

MazeReport inspect_maze_file(const std::filesystem::path& path, const FileSource& files) {
    MazeReport report;
    report.file_name = printable(printable_path(path.filename()));
    try {
        Drawing drawing = read_drawing(path, files);
        report.drawn = drawing.sketch;
        drawing.locate = [&report, locate = drawing.locate](Tile tile, const std::string& cause) {
            report.faulty_tile = tile;
            return locate(tile, cause);
        };
        report.loaded = complete_maze(std::move(drawing));
    } catch (const MazeError& error) {
        report.refusal = error.what();
    }
    return report;
}

void check_maze_file_size(std::uintmax_t bytes) {
    if (bytes <= max_maze_file_bytes) return;
    throw MazeError("the file is too large; the limit is " + std::to_string(max_maze_file_bytes >> 20) + " MiB");
}

std::string read_maze_bytes(const std::filesystem::path& path) {
    try {
        if (!std::filesystem::exists(path)) throw MazeError("the file is missing");
        if (!std::filesystem::is_regular_file(path)) throw MazeError("this is not a file");
        check_maze_file_size(std::filesystem::file_size(path));
        return read_whole_file(path).value_or("");
    } catch (const std::system_error& error) {
        throw MazeError("the file cannot be read: " + error.code().message());
    }
}

}  // namespace gobblenet::inline maze
