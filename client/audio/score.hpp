#pragma once

#include <vector>

#include "client/audio/songs.hpp"

namespace gobblenet::audio {

// A song as the notes that start on each sixteenth.
struct Score {
    struct Entry {
        Note note;
        float pan = 0;
    };

    // Throws std::logic_error if the song's parts differ in length.
    explicit Score(const Song& song);

    int samples_per_step;
    std::vector<std::vector<Entry>> steps;
};

}  // namespace gobblenet::audio
