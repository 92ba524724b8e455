// Runs the director over a bot match, as a 1920 x 1080 broadcast would show it.
#pragma once

#include <vector>

#include "tests/view/studio.hpp"

namespace gobblenet::view {

struct DirectorFigures {
    int catches = 0;
    int catches_shown = 0;       // The runner was in the picture for all of the 1.5 s before.
    int ticks = 0;               // Of play.
    int ticks_close = 0;         // Within a tenth of the close-up's scale.
    double maze_shown = 0;       // The sum over the ticks of the share of the maze's area.
    float shortest_shot = 1e6F;  // In seconds. Shots that the end of a round cuts short are left out.
};

std::vector<sync::Frame> film_match(const Casting& casting, Tick longest);
void try_director(std::span<const sync::Frame> film, bool with_foresight, DirectorFigures& figures);

}  // namespace gobblenet::view
