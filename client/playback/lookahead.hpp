#pragma once

#include <deque>
#include <span>
#include <vector>

#include "client/sync/frame.hpp"
#include "common/net/time.hpp"

namespace gobblenet::playback {

// Holds a feed that is delayed anyway for two seconds more, so that a director knows what is coming.
class Lookahead {
public:
    // Takes each frame, and gives the one to show now, with the events of any that it has passed over.
    sync::Frame delay(sync::Frame frame, Time now);

    std::span<const Event> coming() const { return coming_; }

private:
    struct Held {
        Time due;
        sync::Frame frame;
    };

    std::deque<Held> held_;  // The first is showing.
    std::vector<Event> coming_;
};

}  // namespace gobblenet::playback
