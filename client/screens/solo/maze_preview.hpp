// For map makers: a maze file with its notes and errors marked on its picture, and the maze itself to play.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/maze/formats/maze_file.hpp"

namespace gobblenet::screens {

class App;

// Asked each frame. It gives a report the first time, and again whenever the file has changed.
using MazeReports = std::function<std::optional<MazeReport>()>;

void open_maze(App& app, MazeReports reports);

}  // namespace gobblenet::screens
