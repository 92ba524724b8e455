#pragma once

#include <optional>

#include "server/rooms/members/members.hpp"

namespace gobblenet::rooms {

// The wait for a match: it ends when all are ready, when the owner says so, or a while after half are ready.
class Countdown {
public:
    // With Time::max() for `not_before`, it does not run.
    void review(const Members& members, Duration half_ready_wait, Time not_before, Time now);

    void skip() { is_skipped_ = true; }
    void restart() { half_ready_since_.reset(); }

    std::optional<Time> ends_at() const { return ends_at_; }
    bool has_ended(Time now) const { return ends_at_ && now >= *ends_at_; }

private:
    bool is_skipped_ = false;
    std::optional<Time> half_ready_since_;
    std::optional<Time> ends_at_;
};

}  // namespace gobblenet::rooms
