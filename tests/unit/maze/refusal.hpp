#pragma once

#include <string>
#include <vector>

#include "common/maze/sketch/sketch.hpp"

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

inline std::vector<std::string> notes_of(const LoadedMaze& loaded) {
    std::vector<std::string> texts;
    texts.reserve(loaded.notes.size());
    for (const Note& note : loaded.notes) texts.push_back(note.text);
    return texts;
}

}  // namespace gobblenet
