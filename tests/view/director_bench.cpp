// director-bench [MATCHES [FIRST_SEED]]: how many catches the director has on screen, over matches of sixteen bots.
#include <cstdio>
#include <exception>

#include "tests/view/director_trial.hpp"

namespace gobblenet::view {
namespace {

void measure(Mode mode, std::string_view maze, int matches, int first_seed) {
    std::array<DirectorFigures, 2> figures;
    for (int seed = first_seed; seed < first_seed + matches; ++seed) {
        const Casting casting{.settings = {.mode = mode},
                              .maze = maze,
                              .players = {0xFFFF},
                              .own_seats = {},
                              .seed = static_cast<std::uint64_t>(seed)};
        const std::vector<sync::Frame> film = film_match(casting, 6 * 60 * ticks_per_second);
        try_director(film, false, figures[0]);
        try_director(film, true, figures[1]);
    }
    for (const DirectorFigures& each : figures) {
        std::printf(
            "%-7s %-7s %-10s %5d catches, %5.1f%% shown; close up %3.0f%% of the time, %3.0f%% of the maze on average; "
            "shortest shot %.1f s\n",
            std::string(mode_names[static_cast<std::size_t>(mode)]).c_str(), std::string(maze).c_str(),
            &each == figures.data() ? "live" : "foresight", each.catches, 100.0 * each.catches_shown / each.catches,
            100.0 * each.ticks_close / each.ticks, 100 * each.maze_shown / each.ticks, each.shortest_shot);
    }
}

}  // namespace
}  // namespace gobblenet::view

int main(int count, char** arguments) try {
    for (const auto mode : {gobblenet::Mode::tag, gobblenet::Mode::royale}) {
        for (const char* maze : {"arena", "arcade"}) {
            gobblenet::view::measure(mode, maze, count > 1 ? std::stoi(arguments[1]) : 5,
                                     count > 2 ? std::stoi(arguments[2]) : 1'000);
        }
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
