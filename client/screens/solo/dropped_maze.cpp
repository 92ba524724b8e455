#include "client/screens/solo/dropped_maze.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/solo/maze_preview.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

bool is_tileset_or_template(const std::string& file_name, std::string_view bytes) {
    const std::string name = ascii_lowercase(file_name);
    const auto has = [&](std::string_view key) { return bytes.find(key) != std::string_view::npos; };
    if (name.ends_with(".json")) return has("\"tilecount\"") && !has("\"layers\"");
    return name.ends_with(".tsx") || name.ends_with(".tsj") || name.ends_with(".tx") || name.ends_with(".tj");
}

}  // namespace

void DroppedMaze::add(App& app, const std::string& file_name, std::string_view bytes) {
    const bool is_part = is_tileset_or_template(file_name, bytes);
    if (!is_part) files_.erase(std::exchange(maze_name_, file_name));
    files_[file_name] = bytes.substr(0, max_maze_file_bytes + 1);
    if (const auto shown = news_.lock()) {
        *shown = inspect();
    } else if (is_part) {
        app.toast("Now drop the map that uses " + printable(file_name) + ".");
    } else {
        const auto news = std::make_shared<std::optional<MazeReport>>(inspect());
        news_ = news;
        open_maze(app, [news] { return std::exchange(*news, std::nullopt); });
    }
}

MazeReport DroppedMaze::inspect() const {
    return inspect_maze_file(maze_name_, [this](const std::filesystem::path& path) {
        const auto file = files_.find(path.filename().string());
        if (file == files_.end()) throw MazeError("it has not been dropped on the page");
        check_maze_file_size(file->second.size());
        return file->second;
    });
}

}  // namespace gobblenet::screens
