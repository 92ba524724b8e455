#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "client/sync/frame.hpp"

namespace gobblenet::view {

// Keeps the last seconds of frames, and after each catch gives them back in slow motion. Catches that happen meanwhile
// wait their turn.
class InstantReplay {
public:
    struct Shot {
        const sync::Frame& frame;
        const Event& the_catch;
        std::span<const Event> events;
        float progress;  // From 0 to 1.
    };

    // `recent` is as in Scene. Call it with each frame.
    void record(const sync::Frame& frame, double tick, std::span<const Event> recent);
    std::optional<Shot> shot(double tick) const;

private:
    struct Clip {
        Event the_catch;
        std::vector<sync::Frame> frames;
        std::vector<Event> events;
    };

    std::deque<sync::Frame> past_;
    std::deque<Event> catches_;  // Their aftermath is still being recorded.
    std::deque<Clip> clips_;     // The first is showing.
    double showing_since_ = 0;
};

}  // namespace gobblenet::view
