#include "server/rooms/members/members.hpp"

#include <set>
#include <tuple>
#include <utility>

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds owner_idle_after{60};

}  // namespace

std::shared_ptr<Member> Members::add(const ClientInfo& client, PersonId first_id, Wish wish, const SeatPolicy& policy) {
    Member& member = *members_.emplace_back(std::make_shared<Member>());
    member.player = client.player;
    member.arrived_at = policy.now;
    member.persons.front().id = first_id;
    set_names(member, client.names, wish, policy);
    return members_.back();
}

void Members::set_names(Member& member, const std::vector<std::string>& names, Wish wish, const SeatPolicy& policy) {
    while (member.person_count > names.size()) remove_last_person(member, policy);
    while (member.person_count < names.size()) {
        const auto id = static_cast<PersonId>(member.first().id + member.person_count);
        const bool on_probation = member.first().on_probation;
        Person& person = member.persons[member.person_count++] = {};
        person.on_probation = on_probation;
        person.id = id;
        person.player = member.player;
        person.wish = wish;
        person.wake(policy.now);
        by_person_[id] = &member;
        seating_.add(person);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        Person& person = member.persons[index];
        if (person.asked_name == names[index]) continue;
        names_.release(person.name);
        person.asked_name = names[index];
        person.name = names_.claim(person.asked_name);
    }
}

void Members::remove_last_person(Member& member, const SeatPolicy& policy) {
    Person& person = member.persons[--member.person_count];
    seating_.give_up(person, policy);
    names_.release(person.name);
    by_person_.erase(person.id);
}

void Members::remove(Member& member, const SeatPolicy& policy) {
    while (member.person_count > 0) remove_last_person(member, policy);
    if (owner_ == &member) owner_ = nullptr;
    std::erase_if(members_, [&](const auto& other) { return other.get() == &member; });
}

bool Members::review_owner(const std::optional<PublicKey>& host, Time now) {
    const auto claim = [&](const Member& member) {
        return std::tuple(!member.tv, member.connection.has_value(), member.player.key == host && !member.automated,
                          !member.first().on_probation, !member.automated,
                          now - member.last_active() < owner_idle_after);
    };
    if (members_.empty() ||
        (owner_ != nullptr && claim(*owner_) == std::tuple(true, true, host.has_value(), true, true, true)))
        return false;
    const auto& heir = *std::ranges::max_element(
        members_, {}, [&](const auto& member) { return std::pair(claim(*member), member->is_seated()); });
    if (heir->tv || (owner_ != nullptr && claim(*heir) <= claim(*owner_))) return false;
    owner_ = heir.get();
    return true;
}

Person* Members::find(PersonId id) const {
    const auto entry = by_person_.find(id);
    return entry == by_person_.end() ? nullptr : &entry->second->persons[id - entry->second->first().id];
}

bool Members::is_seated(const PlayerKey& player) const {
    return std::ranges::count(seating_.people(), player, &Person::player) > 0;
}

std::shared_ptr<Member> Members::find_held(const PlayerKey& player) const {
    const auto is_held = [&](const auto& member) { return !member->connection && member->player == player; };
    const auto member = std::ranges::find_if(members_, is_held);
    return member == members_.end() ? nullptr : *member;
}

Occupants Members::occupants() const {
    Occupants occupants;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        occupants[seat].entry = seating_.entry(seat);
        occupants[seat].skill = seating_.bot_skill(seat);
    }
    for (const Person* person : seating_.people()) {
        Occupant& occupant = occupants[person->seat];
        occupant.person = person->id;
        occupant.key = person->player.key;
        occupant.slot = person->player.slot;
        occupant.local_player = static_cast<int>(person->id - of(*person).first().id);
        occupant.handicap = person->handicap;
        occupant.wish = person->wish;
        occupant.automated = of(*person).automated;
        occupant.away = person->idle || !of(*person).connection;
    }
    return occupants;
}

bool Members::are_all_tvs() const {
    return std::ranges::all_of(members_, [](const auto& member) { return member->tv; });
}

bool Members::is_solo() const {
    const std::vector<Person*>& seated = seating_.people();
    return !seated.empty() && std::ranges::count(seated, seated.front()->player, &Person::player) == player_count();
}

std::map<PublicKey, const Member*> Members::voters() const {
    std::map<PublicKey, const Member*> voters;
    for (const Person* person : seating_.people()) {
        const Member& member = of(*person);
        if (member.connection && !member.automated) voters.emplace(member.player.key, &member);
    }
    return voters;
}

int Members::active_profiles(Time now) const {
    std::set<PublicKey> keys;
    for (const Person* person : seating_.people()) {
        const Member& member = of(*person);
        if (member.connection && !member.automated && !person->is_silent(now)) keys.insert(member.player.key);
    }
    return static_cast<int>(keys.size());
}

}  // namespace gobblenet::rooms
