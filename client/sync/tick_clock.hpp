#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "common/net/time.hpp"

namespace gobblenet::sync {

// A local clock that counts the server's ticks. It is told, again and again, which tick it should have shown at some
// moment, and keeps on the safe side of nearly all of that. It changes pace rather than jump, unless it is far out.
class TickClock {
public:
    // A player's clock must be at least that tick, so that inputs arrive in time. A spectator's must be at most that
    // tick, so that there is a snapshot to move toward.
    enum class Safe : std::uint8_t { ahead, behind };

    TickClock(Safe safe, std::size_t window) : sign_(safe == Safe::ahead ? 1 : -1), window_(window) {}

    bool is_running() const { return epoch_.has_value(); }
    void stop();
    void start(double tick, Time now);

    // Returns whether that was far from what the clock knew.
    bool observe(double tick, Time when, Time now);

    // Only while it is running.
    double tick_at(Time now) const;

private:
    void forget_if_outdone(std::ptrdiff_t newest, double by_ticks);
    double ticks_since_epoch(Time time) const;
    double offset_at(Time now) const;

    double sign_;
    std::size_t window_;
    std::optional<Time> epoch_;
    // Offsets are between this clock and ticks since the epoch, signed so that larger is safer.
    std::deque<double> samples_;
    double offset_ = 0;
    double target_ = 0;
    bool is_after_lapse_ = false;  // It is several ticks safer than it need be.
    Time offset_time_;
};

}  // namespace gobblenet::sync
