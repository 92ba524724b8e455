#pragma once

#include "common/maze/formats/text_format.hpp"
#include "server/rooms/server_settings.hpp"

namespace gobblenet {

// It offers the maze "lane": a ring, which a runner whom nobody steers clears in one lap ahead of the ghosts.
inline rooms::ServerSettings server_with_lane() {
    rooms::ServerSettings settings;
    settings.mazes.add(
        std::make_shared<const Maze>(read_text_maze("################\n"
                                                    ".R     G     X..\n"
                                                    "################\n",
                                                    "lane")));
    return settings;
}

}  // namespace gobblenet
