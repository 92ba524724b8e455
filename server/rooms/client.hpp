#pragma once

#include <memory>

#include "common/net/rate_limit.hpp"
#include "server/rooms/room/room.hpp"

namespace gobblenet::rooms {

// One connection to the server.
struct Client : ClientInfo {
    Time last_request;
    bool has_seen_motd = false;
    RateLimit requests{{60, std::chrono::milliseconds(50)}};
    RateLimit costly_requests{{20, std::chrono::milliseconds(250)}};

    // Both are null outside a room. The room owns the member, so ending the stay there ends it here.
    Member* member() const { return member_.lock().get(); }
    Room* room() const { return member_.expired() ? nullptr : room_; }

    void enter(Room& room, std::weak_ptr<Member> member) {
        room_ = &room;
        member_ = std::move(member);
    }

private:
    Room* room_ = nullptr;
    std::weak_ptr<Member> member_;
};

}  // namespace gobblenet::rooms
