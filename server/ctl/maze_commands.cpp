#include "server/ctl/maze_commands.hpp"

#include <cstdlib>
#include <filesystem>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/maze/builtin.hpp"
#include "common/maze/maze_file.hpp"
#include "common/maze/text_format.hpp"

namespace gobblenet {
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

int report_refusal(const MazeError& error, std::ostream& errors) {
    errors << "gobblenet-ctl: " << error.what() << '\n';
    return EXIT_FAILURE;
}

}  // namespace

int check_maze_command(const std::string& file, bool json, std::ostream& out, std::ostream& errors) try {
    std::error_code unreadable;
    if (const auto builtin = builtin_maze(file); builtin && !std::filesystem::is_regular_file(file, unreadable)) {
        print_maze(*builtin, maze_rows(*builtin), json, out);
        return EXIT_SUCCESS;
    }
    const LoadedMaze loaded = load_maze_file(file);
    print_maze(loaded.maze, maze_rows(loaded.maze, loaded.marks), json, out);
    for (const std::string& note : loaded.notes)
        (json ? errors : out) << (json ? "" : "; ") << "note: " << note << '\n';
    return EXIT_SUCCESS;
} catch (const MazeError& error) {
    return report_refusal(error, errors);
}

int generate_maze_command(const MazeRecipe& recipe, bool json, std::ostream& out, std::ostream& errors) try {
    const Maze maze = generate_maze(recipe);
    print_maze(maze, maze_rows(maze), json, out);
    return EXIT_SUCCESS;
} catch (const MazeError& error) {
    return report_refusal(error, errors);
}

}  // namespace gobblenet
