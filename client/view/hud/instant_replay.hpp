#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/view/match_view.hpp"

namespace gobblenet::view {

// Keeps the last seconds of frames and gives them back in slow motion: after each catch for an inset, where catches
// wait their turn, and whenever someone asks.
class InstantReplay {
public:
    struct Shot {
        const sync::Frame& frame;
        std::span<const Event> events;
        const std::string& caption;
        Vec centre;      // Of the action, in maze pixels.
        float progress;  // From 0 to 1.
    };

    // `recent` is as in Scene. Call it with each frame.
    void record(const sync::Frame& frame, double tick, std::span<const Event> recent);
    std::optional<Shot> shot(double tick) const;

    bool rewind(Rewind to);
    bool rewind(const WinningMoment& moment);
    void advance_rewind(double seconds);
    void go_live() { rewound_.reset(); }
    std::optional<Shot> rewound() const;

private:
    using Frames = std::deque<std::shared_ptr<const sync::Frame>>;

    struct Clip {
        Frames frames;
        std::vector<Event> events;
        std::optional<Event> the_catch;
        Seat subject = no_seat;
        std::string caption;

        double ticks_to_show() const;
        Shot shot_after(double ticks) const;
    };

    std::shared_ptr<const Clip> cut_clip(double ticks, const std::optional<Event>& the_catch) const;

    Frames past_;
    std::vector<Event> events_;
    std::deque<Event> catches_;                      // Their aftermath is still being recorded.
    std::deque<std::shared_ptr<const Clip>> clips_;  // The first is in the inset.
    double showing_since_ = 0;
    std::shared_ptr<const Clip> last_catch_;
    std::shared_ptr<const Clip> rewound_;
    double rewound_ticks_ = 0;
};

}  // namespace gobblenet::view
