// What a member may ask of its room, and who may ask it.
#pragma once

#include "server/rooms/room/room.hpp"

namespace gobblenet::pb {
class ClientMessage;
}

namespace gobblenet::rooms {

// Throws Denial or WireError.
void handle_request(Room& room, Member& member, const pb::ClientMessage& message, Time now);

}  // namespace gobblenet::rooms
