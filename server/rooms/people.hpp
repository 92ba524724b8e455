// Who is on a server. A Client is a connection; a Member is its stay in a room, which outlasts a lost connection; a
// Person is one of the one or two people behind it.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "common/lobby/lobby.hpp"
#include "common/net/rate_limit.hpp"
#include "common/net/server_endpoint.hpp"
#include "server/match/viewer.hpp"

namespace gobblenet::rooms {

class Room;
struct Member;

inline constexpr std::chrono::seconds idle_after{30};
inline constexpr std::chrono::seconds seat_change_cooldown{10};

struct PlayerKey {
    PublicKey key;
    std::uint32_t slot = 0;
    auto operator<=>(const PlayerKey&) const = default;
};

// Five lines in any 10 seconds.
class ChatLimit {
public:
    bool take(Time now) {
        if (now < free_at_[next_]) return false;
        free_at_[next_] = now + std::chrono::seconds(10);
        next_ = (next_ + 1) % free_at_.size();
        return true;
    }

private:
    std::array<Time, 5> free_at_{};
    std::size_t next_ = 0;
};

struct Client {
    Member* member = nullptr;  // Null outside a room.
    ConnectionId id = 0;
    PlayerKey player;
    std::vector<std::string> names;  // Empty until it has introduced itself.
    bool automated = false;
    Time last_request;
    RateLimit requests{{60, std::chrono::milliseconds(50)}};
    RateLimit costly_requests{{20, std::chrono::milliseconds(250)}};
    ChatLimit chat;
};

struct Person {
    Member* member = nullptr;
    std::int64_t joystick_moves = 0;
    Time last_active;
    bool idle = false;
    PersonId id = nobody;
    Seat seat = no_seat;
    Wish wish = Wish::any;
    int colour = 0;
    int queue_place = 0;
    int matches_in_a_row = 0;
    Time may_change_seat;
    std::string asked_name;
    std::string name;  // Unique in the room.

    bool is_seated() const { return seat != no_seat; }
};

struct Member {
    Room* room = nullptr;
    Client* client = nullptr;  // Null while its seat is held.
    match::Viewer viewer;
    std::size_t person_count = 0;
    std::array<Person, max_local_players> persons;

    PlayerKey player;
    Time held_until;
    int ping_ms = 0;
    bool automated = false;
    bool ready = false;
    bool still_watching = false;  // The match has ended, but its delayed stream has not.
    bool owed_state = false;
    bool owed_results = false;

    std::span<Person> people() { return {persons.data(), person_count}; }
    std::span<const Person> people() const { return {persons.data(), person_count}; }
    const Person& first() const { return persons.front(); }

    bool is_seated() const { return std::ranges::any_of(people(), &Person::is_seated); }
    bool is_idle() const { return std::ranges::all_of(people(), &Person::idle); }
    Time last_active() const { return std::max(persons.front().last_active, persons.back().last_active); }
};

}  // namespace gobblenet::rooms
