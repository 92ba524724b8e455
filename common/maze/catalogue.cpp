#include "common/maze/catalogue.hpp"

#include <algorithm>
#include <system_error>

#include "common/file/path_text.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/formats/maze_file.hpp"

namespace gobblenet::inline maze {
namespace {

// Tilesets and templates may be .json files too.
bool holds_json_map(const std::filesystem::path& file) try {
    return read_maze_bytes(file).find("\"layers\"") != std::string::npos;
} catch (const MazeError&) {
    return false;
}

// A JSON map beside a TMX one of the same name is an export of it.
bool looks_like_maze(const std::filesystem::path& file) {
    const std::string extension = ascii_lowercase(printable_path(file.extension()));
    if (extension == ".txt" || extension == ".maze" || extension == ".lay" || extension == ".tmx") return true;
    if (extension != ".tmj" && (extension != ".json" || !holds_json_map(file))) return false;
    std::error_code unreadable;
    return !std::filesystem::exists(std::filesystem::path(file).replace_extension(".tmx"), unreadable);
}

// Sorted by name, so that a rotation does not depend on the file system.
std::vector<std::filesystem::path> maze_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const bool is_hidden = printable_path(entry.path().filename()).starts_with('.');
            if (!is_hidden && looks_like_maze(entry.path())) files.push_back(entry.path());
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw MazeError(printable_path(folder) + ": the folder cannot be read: " + error.code().message());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

MazeCatalogue::MazeCatalogue() {
    for (const std::string_view name : builtin_maze_names()) add(builtin_maze(name));
}

std::vector<std::string> MazeCatalogue::add_folder(const std::filesystem::path& folder) {
    std::vector<std::string> refusals;
    const auto noting_refusal = [&](auto action) {
        try {
            action();
        } catch (const MazeError& error) {
            refusals.emplace_back(error.what());
        }
    };
    std::vector<std::filesystem::path> files;
    std::error_code unreadable;
    if (std::filesystem::exists(folder, unreadable) || unreadable) {
        noting_refusal([&] { files = maze_files_in(folder); });
    }
    for (const std::filesystem::path& file : files) noting_refusal([&] { add_file(file); });
    return refusals;
}

std::vector<std::string> MazeCatalogue::resolve(const std::string& choice) {
    if (const auto known = find(choice)) return {known->plan().name};
    const std::filesystem::path path(choice);
    std::error_code unreadable;
    if (!std::filesystem::exists(path, unreadable) && !unreadable) {
        throw MazeError("there is no maze, file or folder called '" + printable_path(path) +
                        "'; the mazes are: " + join_with(names(), " "));
    }
    if (!std::filesystem::is_directory(path, unreadable)) return {add_file(path)};
    std::vector<std::string> rotation;
    for (const std::filesystem::path& file : maze_files_in(path)) rotation.push_back(add_file(file));
    if (rotation.empty())
        throw MazeError(printable_path(path) + ": the folder holds no .txt, .maze, .lay, .tmx or .tmj file");
    return rotation;
}

std::vector<std::string> MazeCatalogue::names() const {
    std::vector<std::string> all;
    all.reserve(mazes_.size());
    for (const auto& maze : mazes_) all.push_back(maze->plan().name);
    return all;
}

std::shared_ptr<const Maze> MazeCatalogue::find(std::string_view name) const {
    const auto found = by_lowercase_name_.find(ascii_lowercase(name));
    return found == by_lowercase_name_.end() ? nullptr : found->second;
}

void MazeCatalogue::add(std::shared_ptr<const Maze> maze) {
    by_lowercase_name_[ascii_lowercase(maze->plan().name)] = maze;
    mazes_.push_back(std::move(maze));
}

std::string MazeCatalogue::add_file(const std::filesystem::path& file) {
    Maze maze = load_maze_file(file).maze;
    MazePlan plan = maze.plan();
    for (int number = 2; const auto taken = find(plan.name); ++number) {
        if (taken->plan() == plan) return plan.name;
        plan.name = maze.plan().name + "-" + std::to_string(number);
    }
    add(std::make_shared<const Maze>(plan.name == maze.plan().name ? std::move(maze) : Maze(plan)));
    return plan.name;
}

}  // namespace gobblenet::inline maze
