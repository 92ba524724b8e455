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
    std::uint32_t slot = 0;
    int local_player = 0;  // With the key and the slot, it tells who they are after they have left and come back.
    Wish wish = Wish::any;
    int handicap = 0;
    Skill skill = Skill::normal;  // Of a bot.
    bool automated = false;
    bool away = false;  // The AI plays for them.

    Entrant entrant() const { return {automated || entry.bot, static_cast<std::uint8_t>(handicap)}; }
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
