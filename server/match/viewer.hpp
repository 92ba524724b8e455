#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/wire/snapshot.hpp"

namespace gobblenet::match {

enum class View : std::uint8_t { full, team, delayed };

// Counts a match's calls of `tick`, which go on during a pause.
using Beat = std::int64_t;

// What a connection's inputs have said, and what it has yet to be told about them.
struct InputReceipts {
    struct Timing {
        std::uint32_t sequence = 0;
        int margin = 0;
    };

    std::uint32_t changes_received = 0;
    bool owes_count = false;
    std::optional<Timing> tightest;
    Beat next_timing = 0;
};

// What a connection is known to have of the current match.
struct ViewerProgress {
    int match = 0;
    std::optional<LocalSeats> seats;
    Tick delay = 0;
    int roster_version = -1;
    int newest_maze = -1;

    std::optional<View> view;
    std::uint32_t view_since = 0;  // The number of its first snapshot in that view.
    std::uint32_t acknowledged = 0;
    std::uint32_t max_base_age = 40;

    // For a client that runs `step`.
    std::optional<Tick> confirmed;
    std::uint32_t news_told = 0;
    bool has_good_link = false;  // Near, and without loss.
    Beat next_advance = 0;
    Beat next_checksum = 0;

    InputReceipts receipts;
};

// One connection's place in whichever match it is shown. Start a new one for each connection.
class Viewer {
public:
    // By local player. With no seat the connection is a spectator.
    void set_seats(LocalSeats seats) { seats_ = seats; }
    LocalSeats seats() const { return seats_; }
    bool is_seated() const { return seats_ != local_seats(); }

    // Where sight is limited, such a spectator sees what the ghosts see. That gives nothing away, so it is not delayed.
    void set_shares_ghosts_view(bool shares) { shares_ghosts_view_ = shares; }

    // Grows whenever this local player moves their joystick, also while the AI stands in; it tells who is idle.
    std::int64_t activity(int player) const { return activity_[player]; }

private:
    friend class Match;
    friend class Broadcast;

    LocalSeats seats_ = local_seats();
    bool shares_ghosts_view_ = false;
    std::array<std::int64_t, max_local_players> activity_{};
    ViewerProgress progress_;
};

}  // namespace gobblenet::match
