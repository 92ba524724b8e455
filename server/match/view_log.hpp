#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <string>

#include "common/wire/advance.hpp"
#include "proto/snapshot.pb.h"

namespace gobblenet::match {

// What a client that runs `step` could not have worked out about the last few seconds of one view: the joystick
// changes that were applied, and corrections. It also counts the news, so that each viewer can be told it at once.
class ViewLog {
public:
    using NewsCount = std::uint32_t;

    // A change that waits for its tick, and that the view may already be told of. It cannot show before `effect`.
    void foretell(const JoystickChange& change, Tick effect, Tick now);

    // In order of their ticks.
    void add_change(const JoystickChange& change);
    void add_correction(Tick tick, std::string correction);

    // Something has happened that clients wait for the server to confirm, such as a catch.
    void note_outcome() { last_outcome_ = ++news_count_; }

    void forget_through(Tick tick);

    NewsCount news_count() const { return news_count_; }
    bool has_outcome_since(NewsCount count) const { return last_outcome_ > count; }
    // A player's own changes are no news to them, and nor yet is one that cannot show until after `horizon`.
    bool has_news_since(NewsCount count, std::span<const Seat> own_seats, Tick horizon) const;

    // Adds all that came after the tick `start`.
    void write(Tick start, pb::Advance& advance) const;

private:
    struct Correction {
        Tick tick = 0;
        std::string delta;
    };

    struct SeatNews {
        NewsCount last_change = 0;
        Tick first_effect = 0;
        Tick foretold_through = 0;
    };

    NewsCount news_count_ = 0;
    NewsCount last_outcome_ = 0;
    NewsCount last_correction_ = 0;
    std::array<SeatNews, max_seats> seats_{};
    std::deque<JoystickChange> changes_;
    std::deque<Correction> corrections_;
};

}  // namespace gobblenet::match
