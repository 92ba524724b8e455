#pragma once

#include "common/maze/formats/text_format.hpp"
#include "server/rooms/server_settings.hpp"

namespace gobblenet {

// It offers the maze "lane", which a runner whom nobody steers clears before the ghosts have come.
inline rooms::ServerSettings server_with_lane() {
    rooms::ServerSettings settings;
    settings.mazes.add(std::make_shared<const Maze>(
        read_text_maze("#################\n"
                       "#X......R       #\n"
                       "############### #\n"
                       "#G              #\n"
                       "#################\n",
                       "lane")));
    return settings;
}

}  // namespace gobblenet
