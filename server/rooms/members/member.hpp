// A Member is one client's stay in a room, which outlasts a lost connection. A Person is someone at that computer.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/lobby/lobby.hpp"
#include "common/net/server_endpoint.hpp"
#include "server/match/viewer.hpp"

namespace gobblenet::rooms {

inline constexpr std::chrono::seconds idle_after{30};

struct PlayerKey {
    PublicKey key;
    std::uint32_t slot = 0;
    auto operator<=>(const PlayerKey&) const = default;
};

// What a room is told of a client.
struct ClientInfo {
    ConnectionId connection = 0;
    PlayerKey player;
    Address address;
    bool moderator = false;
    std::vector<std::string> names;  // Empty until it has introduced itself.
    bool automated = false;
};

struct Person {
    PersonId id = nobody;
    PlayerKey player;
    std::string asked_name;
    std::string name;  // Unique in the room.

    Seat seat = no_seat;
    Wish wish = Wish::any;
    int colour = 0;
    int handicap = 0;
    int queue_place = 0;
    int matches_in_a_row = 0;
    Time may_change_seat;
    bool on_probation = false;  // See KickList.

    std::int64_t joystick_moves = 0;
    Time last_active;
    bool idle = false;

    bool is_seated() const { return seat != no_seat; }
    bool is_silent(Time now) const { return now - last_active >= idle_after; }
    void wake(Time now) {
        last_active = now;
        idle = false;
    }
};

struct Member {
    // What its connection has been sent of the room.
    struct Told {
        std::optional<RoomPhase> phase;  // Empty: it is owed the room's state at once.
        int state_version = 0;
        int results_version = 0;
        int cup_version = 0;
    };

    PlayerKey player;
    Address address;
    Time arrived_at;
    bool automated = false;
    bool moderator = false;
    bool tv = false;  // As in JoinRequest.
    std::size_t person_count = 0;
    std::array<Person, max_local_players> persons;
    bool ready = false;
    int next_game = 0;  // As in PersonInfo.

    std::optional<ConnectionId> connection;  // Empty while its seat is held.
    Time connected_at;
    Time held_until;
    std::shared_ptr<match::Viewer> viewer;
    bool still_watching = false;  // The match has ended, but its delayed stream has not.
    int ping_ms = 0;
    Told told;

    std::span<Person> people() { return {persons.data(), person_count}; }
    std::span<const Person> people() const { return {persons.data(), person_count}; }
    const Person& first() const { return persons.front(); }

    Ip origin() const { return address.ip.origin(); }
    bool is_seated() const { return std::ranges::any_of(people(), &Person::is_seated); }
    Time last_active() const { return std::ranges::max_element(people(), {}, &Person::last_active)->last_active; }
    void set_on_probation(bool on_probation) {
        for (Person& person : people()) person.on_probation = on_probation;
    }
    void wake(Time now) {
        for (Person& person : people()) person.wake(now);
    }
};

}  // namespace gobblenet::rooms
