// The files of a maze that were dropped on a page, which cannot look into their folder for the rest.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "common/maze/formats/maze_file.hpp"

namespace gobblenet::screens {

class App;

class DroppedMaze {
public:
    // A maze, or a tileset or template for one, in any order. The maze is shown, or shown afresh.
    void add(App& app, const std::string& file_name, std::string_view bytes);

private:
    MazeReport inspect() const;

    std::string maze_name_;
    std::map<std::string, std::string> files_;
    std::weak_ptr<std::optional<MazeReport>> news_;  // For the preview, while that is open.
};

}  // namespace gobblenet::screens
