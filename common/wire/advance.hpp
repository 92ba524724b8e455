// What both ends must do alike for a client that runs `step` itself and is sent advances instead of snapshots.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "common/game/step.hpp"
#include "common/wire/snapshot.hpp"

namespace gobblenet::inline wire {

// A client that is further behind than this is sent snapshots.
inline constexpr Tick longest_advance = 5 * ticks_per_second;

// The inputs of the tick after this state: each joystick stays as it is, unless it has a change on that tick.
Inputs next_inputs(const State& state, std::span<const JoystickChange> changes = {});

// `step`, on a view. What the ghosts' view leaves out stays out.
void step_view(State& state, const Maze& maze, const Rules& rules, const Inputs& inputs, bool team_view);

// A change as one number. Its tick is counted from `start`, which is before it.
std::uint32_t pack_change(const JoystickChange& change, Tick start);
// Throws WireError.
JoystickChange unpack_change(std::uint32_t packed, Tick start);

// A correction is a delta from what `step_view` made of a tick to what really happened. A delta cannot take an event
// back, so it holds all the events of that tick.
std::string encode_correction(const State& real, const State& foreseen, const EventRing& events_before);
// Throws WireError.
void apply_correction(const std::string& bytes, State& foreseen, const EventRing& events_before);

// Of the parts of a state that any other difference soon reaches.
std::uint32_t checksum_of(const State& state);

}  // namespace gobblenet::inline wire
