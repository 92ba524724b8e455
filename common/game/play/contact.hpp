// Runners meeting ghosts.
#pragma once

#include "common/game/world.hpp"

namespace gobblenet::inline game {

// The arcade tests only before anyone moves, which lets a runner and a ghost swap tiles. Testing again between the
// runners' move and the ghosts' closes that gap, since nobody moves more than a pixel.
enum class ContactTest : std::uint8_t { before_moves, after_runners };

// Spends one of the runner's shields, if it has any, on what `attacker` was about to do.
bool shield_saves(World& world, Seat victim, Seat hunter);

// Returns whether a contact has stopped play for everyone.
bool resolve_contacts(World& world, ContactTest test);

}  // namespace gobblenet::inline game
