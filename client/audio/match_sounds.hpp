#pragma once

#include "client/audio/mixer.hpp"
#include "client/sync/frame.hpp"

namespace gobblenet::audio {

// Decides what a match sounds like. Give it each frame once.
class MatchSounds {
public:
    Soundscape listen(const sync::Frame& frame);

private:
    int count_ = 0;  // The number that the countdown showed last; 0 outside one.
    Tick last_bite_ = 0;
    bool high_bite_ = false;
};

}  // namespace gobblenet::audio
