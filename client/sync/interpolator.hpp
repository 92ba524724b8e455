#pragma once

#include <deque>
#include <memory>

#include "client/sync/frame.hpp"
#include "client/sync/tick_clock.hpp"
#include "common/wire/snapshot_reader.hpp"

namespace gobblenet::sync {

// A spectator's picture: between two confirmed snapshots, only as far behind as the link's jitter and loss demand.
class Interpolator {
public:
    void add(std::shared_ptr<const Scene> scene, Time now);

    // Fills in the frame's state, tick and positions, and returns the scene that they come from. Only after `add`.
    const Scene& show(Time now, Frame& frame);

private:
    TickClock clock_{TickClock::Safe::behind, 90};
    std::deque<std::shared_ptr<const Scene>> scenes_;
    double shown_tick_ = 0;
    double last_clock_ = 0;
};

}  // namespace gobblenet::sync
