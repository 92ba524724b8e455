#pragma once

#include <array>

#include "common/game/roster.hpp"
#include "common/lobby/lobby.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::rooms {

// All that a match needs to know of whoever has a seat.
struct Occupant {
    RosterEntry entry;
    PersonId person = nobody;
    PublicKey key{};
    Wish wish = Wish::any;
    bool automated = false;
    bool away = false;  // The AI plays for them.

    bool is_someone() const { return person != nobody || entry.bot; }
    bool operator==(const Occupant&) const = default;
};

using Occupants = std::array<Occupant, max_seats>;

inline SeatSet taken_seats(const Occupants& occupants) {
    SeatSet seats;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (occupants[seat].is_someone()) seats.insert(seat);
    }
    return seats;
}

}  // namespace gobblenet::rooms
