#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/game/state.hpp"

namespace gobblenet::inline wire {

// The furthest ahead that a joystick change may be stamped.
inline constexpr Tick max_input_lead = 2 * ticks_per_second;
inline constexpr int max_changes_in_input = 32;

// A snapshot is a delta from one of this many before it, at most. A client asks for more than 40 if its link needs
// that.
inline constexpr int max_base_age = 160;
inline constexpr int max_snapshot_parts = 32;

// By local player.
using LocalSeats = std::array<Seat, max_local_players>;

// Of a connection with one player, or of a spectator.
constexpr LocalSeats local_seats(Seat first = no_seat) {
    LocalSeats seats{};
    seats.fill(no_seat);
    seats.front() = first;
    return seats;
}

// MatchSeats lists at least this many, seated or not.
inline constexpr int fewest_seats_listed = 2;

struct JoystickChange {
    Seat seat = 0;
    Tick tick = 0;
    Direction direction = Direction::none;
    bool operator==(const JoystickChange&) const = default;
};

// One view of a match at one tick.
struct Snapshot {
    std::uint32_t number = 0;
    bool paused = false;
    bool team_view = false;
    State state;
    std::vector<JoystickChange> upcoming;  // Changes that the server holds for later ticks.
    bool operator==(const Snapshot&) const = default;
};

}  // namespace gobblenet::inline wire
