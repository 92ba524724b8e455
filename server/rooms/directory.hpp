// A server's rooms: which there are, and which one a client who asks to join ends up in.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/rooms/client.hpp"
#include "server/rooms/game_server.hpp"

namespace gobblenet::rooms {

class Directory {
public:
    Directory(const ServerSettings& settings, const Services& services, MatchScheduler& scheduler,
              const Messenger& messenger)
        : settings_(settings), services_(services), scheduler_(scheduler), messenger_(messenger) {}

    // Throws a Denial, and then the client stays where it was.
    void join(Client& client, const JoinRequest& request, Time now);
    void return_held_seat(Client& client, Time now);
    bool has_seat(const PlayerKey& player) const;

    // Ticks every room, and closes the empty ones.
    void tick(Time now);
    std::optional<ServerTick> next_snapshot() const { return next_snapshot_; }  // The soonest of any match.

    // Stops their matches first, which saves what ranks. The clients must not be used afterwards.
    void close_all(Time now);

    void review_mazes();  // After the server's mazes have changed.

    Mode main_mode() const;                      // Of the oldest room, or of new ones.
    std::vector<RoomSummary> summaries() const;  // The busiest first.
    void count(ServerCounts& counts) const;
    bool empty() const { return rooms_.empty(); }

private:
    struct Entry {
        std::unique_ptr<Room> room;
        Ip opener;
    };

    void close_empty_rooms(Time now);
    Room& choose(const Client& client, const JoinRequest& request, Time now);
    Room* with_a_seat(const Client& client, Wish wish, Time now) const;
    Room* busiest(const Client& client, Time now) const;
    Room& check_door(Room& room, const Client& client, const JoinRequest& request, Time now);
    std::optional<std::string> limit_on_opening(const Client& client) const;
    Room& open(const Client& client, const JoinRequest& request);
    std::string unused_name() const;
    const Ip& ip_of(const Client& client) const { return messenger_.endpoint().peer(client.connection).address.ip; }

    const ServerSettings& settings_;
    const Services& services_;
    MatchScheduler& scheduler_;
    const Messenger& messenger_;
    PersonId next_person_id_ = 1;
    std::vector<Entry> rooms_;
    std::optional<ServerTick> next_snapshot_;
    std::unordered_map<std::string, Room*> by_name_;  // Folded.
    OriginLimit guesses_{{20, std::chrono::seconds(3)}};
};

}  // namespace gobblenet::rooms
