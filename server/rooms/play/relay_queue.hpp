#pragma once

#include <vector>

#include "common/net/time.hpp"

namespace gobblenet::rooms {

class LiveMatch;

// The matches that have joystick changes to pass on, so that a batch of inputs makes one packet for each player.
class RelayQueue {
public:
    void add(LiveMatch& match) { matches_.push_back(&match); }
    void remove(LiveMatch& match) { std::erase(matches_, &match); }
    void relay(Time now);

    // For a few seconds, changes are to be passed on between ticks.
    void note_distant_player(Time now);
    bool is_urgent(Time now) const { return now < urgent_until_; }

private:
    std::vector<LiveMatch*> matches_;
    Time urgent_until_;
};

}  // namespace gobblenet::rooms
