// A maze as a plain grid of tiles, which even one that cannot be played has.
#pragma once

#include <vector>

#include "client/screens/ui/ui.hpp"
#include "common/maze/maze.hpp"

namespace gobblenet::screens {

struct TileMark {
    TileSet tiles;
    Colour colour;
    std::string label;  // At the first of them.
};

void show_maze_picture(Ui& ui, const Rect& area, const MazePlan& plan, const std::vector<TileMark>& marks = {});

}  // namespace gobblenet::screens
