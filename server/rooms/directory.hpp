// A server's rooms: which there are, and which one a client who asks to join ends up in.
#pragma once

#include <functional>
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
              const Messenger& messenger);

    // Throws a Denial, and then the client stays where it was.
    void join(Client& client, const JoinRequest& request, Time now);
    void return_held_seat(Client& client, Time now);
    bool has_seat(const PlayerKey& player) const;

    // Frees each held seat whose player `is_banned`, and takes back what they scored in it.
    void expel_absent(const std::function<bool(const Peer&)>& is_banned, Time now);

    // Ticks every room that has anyone in it, and closes the others unless they are standing rooms.
    void tick(Time now);
    std::optional<ServerTick> next_snapshot() const { return next_snapshot_; }  // The soonest of any match.

    // Stops their matches first, which saves what ranks. The clients must not be used afterwards.
    void close_all(Time now);

    void review_settings();  // After the server's mazes or standing rooms have changed.

    Mode main_mode() const;                      // Of the oldest room, or of new ones.
    std::vector<RoomSummary> summaries() const;  // The busiest first.
    void count(ServerCounts& counts) const;
    const Room* find(std::string_view name) const;
    bool is_idle() const;

private:
    struct Entry {
        std::unique_ptr<Room> room;
        std::optional<Ip> opener;
        bool in_use = false;  // Only a standing room can be otherwise.
    };

    void close_empty_rooms(Time now);
    Room& choose(const Client& client, const JoinRequest& request, Time now);
    Room* with_a_seat(const Client& client, Wish wish, Time now) const;
    Room* busiest(const Client& client, Time now) const;
    Room& check_door(Room& room, const Client& client, const JoinRequest& request, Time now);
    std::optional<std::string> limit_on_opening(const Client& client) const;
    Room& open(const Client& client, const JoinRequest& request);
    Entry& add_room(const std::string& name, const std::optional<PasswordProof>& password, const RoomOptions& options);
    const StandingRoom* standing_setup(std::string_view name) const;
    void add_standing_rooms();
    std::string unused_name() const;
    bool has_room_password(const JoinRequest& request) const;

    const ServerSettings& settings_;
    const Services& services_;
    MatchScheduler& scheduler_;
    const Messenger& messenger_;
    PersonId next_person_id_ = 1;
    std::vector<Entry> rooms_;
    std::optional<ServerTick> next_snapshot_;
    std::unordered_map<std::u32string, Room*> by_name_;  // By skeleton, so that no room can pose as another.
    OriginLimit guesses_{{20, std::chrono::seconds(3)}};
};

}  // namespace gobblenet::rooms
