// The mazes that a server offers. Files are read when they are added; looking one up never touches the disk.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

// A plain value: fill one on any thread, then hand it over. Copies share their mazes.
class MazeCatalogue {
public:
    // Holds the built-in mazes.
    MazeCatalogue();

    void add(std::shared_ptr<const Maze> maze);  // Its name must be free.

    // Adds each maze file in the folder under its name without the extension. A name that is taken gets
    // a number. Returns a line for each file that was refused, saying why. A missing folder adds nothing.
    std::vector<std::string> add_folder(const std::filesystem::path& folder);

    // Takes the value of --maze: a name in the catalogue, a file or a folder. Adds what is new, and returns the names
    // to play in turn, at least one. Throws MazeError if it is none of these or if a file is refused.
    std::vector<std::string> resolve(const std::string& choice);

    // Built-in mazes first, then the others as they were added. Each is its maze's `plan().name`, and is plain text.
    std::vector<std::string> names() const;

    // Ignores the case of ASCII letters. Null if there is none.
    std::shared_ptr<const Maze> find(std::string_view name) const;

private:
    std::string add_file(const std::filesystem::path& file);

    std::vector<std::shared_ptr<const Maze>> mazes_;
    std::map<std::string, std::shared_ptr<const Maze>> by_lowercase_name_;
};

}  // namespace gobblenet::inline maze
