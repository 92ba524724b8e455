#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/wire/snapshot.hpp"

namespace gobblenet::match {

// One connection's place in whichever match it is shown. Start a new one for each connection.
class Viewer {
public:
    using Seats = std::array<Seat, max_local_players>;

    // By local player. With no seat the connection is a spectator.
    void set_seats(Seats seats) { seats_ = seats; }
    Seats seats() const { return seats_; }

    // Grows whenever this local player moves their joystick, also while the AI stands in; it tells who is idle.
    std::int64_t activity(int player) const { return activity_[player]; }

private:
    friend class Match;

    struct Timing {
        std::uint32_t sequence = 0;
        int margin = 0;
    };

    // What the connection is known to have of the current match.
    struct Progress {
        int match = 0;
        std::optional<Seats> seats;
        Tick delay = 0;
        int roster_version = -1;
        int newest_maze = -1;
        std::uint32_t acknowledged = 0;
        int feed = -1;
        std::uint32_t feed_since = 0;
        std::uint32_t changes_received = 0;
        bool owes_receipt = false;
        std::optional<Timing> tightest;
    };

    Seats seats_{no_seat, no_seat};
    std::array<std::int64_t, max_local_players> activity_{};
    Progress progress_;
};

}  // namespace gobblenet::match
