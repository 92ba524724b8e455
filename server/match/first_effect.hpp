#pragma once

#include "common/wire/snapshot.hpp"

namespace gobblenet::match {

// The first tick on which a change could make its actor move otherwise than without it, or an earlier one. A turn that
// is asked for in mid-corridor does nothing until the next opening. The seat must have no other change waiting.
Tick first_effect_of(const JoystickChange& change, const State& state, const Maze& maze);

}  // namespace gobblenet::match
