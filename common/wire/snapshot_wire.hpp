#pragma once

#include "common/wire/snapshot.hpp"
#include "proto/snapshot.pb.h"

namespace gobblenet::inline wire {

// Writes what differs from the base, or everything if that is null. Reusing `message` saves its allocations.
void encode_snapshot(const Snapshot& snapshot, const Snapshot* base, pb::Snapshot& message);

// `base` is the snapshot that the message names, or null if it is whole. Throws WireError.
Snapshot decode_snapshot(const pb::Snapshot& message, const Snapshot* base);

// Throws WireError unless `step` and drawing can safely use the state with this maze.
void check_state_fits(const State& state, const Maze& maze);

}  // namespace gobblenet::inline wire
