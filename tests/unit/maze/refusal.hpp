#pragma once

#include <string>

#include "common/maze/maze.hpp"

namespace gobblenet {

// The message of the MazeError that the action throws, or "accepted".
template <typename Action>
std::string refusal(Action action) {
    try {
        action();
    } catch (const MazeError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace gobblenet
