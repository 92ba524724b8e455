#pragma once

#include "common/game/roster.hpp"
#include "common/game/rules.hpp"
#include "proto/match.pb.h"

namespace gobblenet::inline wire {

pb::GameSettings encode_settings(const GameSettings& settings);
pb::Roster encode_roster(const Roster& roster);

// These throw WireError.
GameSettings decode_settings(const pb::GameSettings& message);
Roster decode_roster(const pb::Roster& message);

}  // namespace gobblenet::inline wire
