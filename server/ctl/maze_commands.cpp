#include "server/ctl/maze_commands.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/maze/builtin.hpp"
#include "common/maze/formats/maze_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::ctl {
namespace {

void print_maze(const Maze& maze, const std::vector<std::string>& rows, bool json, std::ostream& out) {
    const int dots = maze.dots().count();
    const int energizers = maze.energizers().count();
    if (json) {
        const nlohmann::ordered_json object{{"width", maze.width()},
                                            {"height", maze.height()},
                                            {"dots", dots},
                                            {"energizers", energizers},
                                            {"rows", rows}};
        out << object.dump() << '\n';
        return;
    }
    out << "; " << maze.plan().name << ": " << maze.width() << " x " << maze.height() << ", " << counted(dots, "dot")
        << ", " << counted(energizers, "energizer") << (maze.plan().house ? "" : ", no house") << '\n';
    for (const std::string& row : rows) out << row << '\n';
}

}  // namespace

void check_maze_command(const std::string& file, bool json, std::ostream& out, std::ostream& aside) {
    const auto builtin = builtin_maze(ascii_lowercase(file));
    if (std::error_code unreadable; builtin && !std::filesystem::is_regular_file(file, unreadable)) {
        print_maze(*builtin, maze_rows(*builtin), json, out);
        return;
    }
    const LoadedMaze loaded = load_maze_file(file);
    print_maze(loaded.maze, maze_rows(loaded.maze, loaded.marks), json, out);
    const auto print_note = [&](const Note& note) { (json ? aside : out << "; ") << "note: " << note.text << '\n'; };
    std::ranges::for_each(loaded.notes, print_note);
    if (loaded.chosen_places) print_note(*loaded.chosen_places);
}

void generate_maze_command(const MazeRecipe& recipe, bool json, std::ostream& out) {
    const Maze maze = generate_maze(recipe);
    print_maze(maze, maze_rows(maze), json, out);
}

}  // namespace gobblenet::ctl
