#pragma once

#include <optional>
#include <vector>

#include "client/sync/frame.hpp"
#include "common/wire/snapshot.hpp"

namespace gobblenet::sync {

// Gives each event to exactly one frame, however often prediction replays it.
class EventCursor {
public:
    // Fills in the frame's events and dots. Meals are taken from the frame's own state, so that they are heard when
    // they are seen; all else waits until it is in `confirmed`.
    void report(const Snapshot& confirmed, Frame& frame);

private:
    void report_meal(const Event& event, Frame& frame);

    struct Place {
        bool team_view = false;
        Tick tick = 0;
        int next_event = 0;
    };

    std::optional<Place> place_;
    std::vector<Event> recent_meals_;
    TileSet dots_;
};

}  // namespace gobblenet::sync
