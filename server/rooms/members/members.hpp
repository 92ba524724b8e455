// Who is in a room: their names, their seats, and which of them owns it. It sends nothing.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "server/rooms/members/name_book.hpp"
#include "server/rooms/members/seating.hpp"
#include "server/rooms/play/occupant.hpp"

namespace gobblenet::rooms {

class Members {
public:
    explicit Members(const GameSettings& game) : seating_(game) {}

    // Its people get the max_local_players ids from `first_id` on.
    std::shared_ptr<Member> add(const ClientInfo& client, PersonId first_id, Wish wish, const SeatPolicy& policy);
    // Adds, removes and renames the people at its computer. One who is added gets this wish.
    void set_names(Member& member, const std::vector<std::string>& names, Wish wish, const SeatPolicy& policy);
    void remove(Member& member, const SeatPolicy& policy);

    // Passes the room only to someone with a better claim, and never from a person to a program. Tells whether it did.
    bool review_owner(const std::optional<PublicKey>& host, Time now);
    void remove_owner() { owner_ = nullptr; }
    const Member* owner() const { return owner_; }

    auto begin() const { return members_.begin(); }  // In order of arrival.
    auto end() const { return members_.end(); }
    std::size_t size() const { return members_.size(); }
    int player_count() const { return static_cast<int>(seating_.people().size()); }
    int watcher_count() const { return static_cast<int>(by_person_.size()) - player_count(); }
    bool has_space_to_watch(std::size_t people = 1) const { return watcher_count() + people <= max_spectators; }

    Member& of(const Person& person) const { return *by_person_.at(person.id); }
    Person* find(PersonId id) const;
    bool is_seated(const PlayerKey& player) const;
    std::shared_ptr<Member> find_held(const PlayerKey& player) const;

    Seating& seating() { return seating_; }
    const Seating& seating() const { return seating_; }
    Occupants occupants() const;
    bool are_all_tvs() const;
    bool is_solo() const;                               // All who are seated are at one computer.
    std::map<PublicKey, const Member*> voters() const;  // The people who are seated and connected, once for each key.
    int active_profiles(Time now) const;                // Of those, the ones who have pressed a key of late.

private:
    void remove_last_person(Member& member, const SeatPolicy& policy);

    std::vector<std::shared_ptr<Member>> members_;
    std::unordered_map<PersonId, Member*> by_person_;
    Seating seating_;
    NameBook names_;
    const Member* owner_ = nullptr;
};

}  // namespace gobblenet::rooms
