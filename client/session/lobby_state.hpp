// All that a client knows of its server. Every reliable message comes in through `apply`, which validates it.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <vector>

#include "client/sync/match_sync.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::pb {
class ServerMessage;
}

namespace gobblenet::session {

struct LobbyState {
    std::optional<Welcome> welcome;
    std::optional<RoomList> room_list;
    std::optional<Leaderboard> leaderboard;
    std::optional<RoomInfo> room;
    std::optional<Results> results;
    Cup cup;
    std::deque<ChatLine> chat;
    std::int64_t chat_count = 0;
    std::vector<Notice> notices;
    std::set<ProfileId> muted;
    sync::MatchSync match;

    // Throws WireError.
    void apply(const pb::ServerMessage& message, Time now);

    void add_notice(Notice notice);
    void set_muted(PersonId person, bool is_muted);
    bool is_muted(PersonId person) const;
    void forget_room();
    bool is_playing() const { return room && room->phase == RoomPhase::playing; }
};

}  // namespace gobblenet::session
