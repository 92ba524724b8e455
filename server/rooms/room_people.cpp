// Who comes and goes, who is idle, who owns the room and who gets a seat.
#include <tuple>
#include <utility>

#include "common/lobby/typed_text.hpp"
#include "proto/lobby.pb.h"
#include "server/rooms/room.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::minutes bar_length{10};
constexpr std::chrono::seconds owner_idle_after{60};

}  // namespace

Room::Room(std::string name, std::string password, const RoomOptions& options, Commons& commons, Time now)
    : commons_(commons),
      name_(std::move(name)),
      password_(std::move(password)),
      options_(options),
      seating_(options.game),
      fixtures_(commons.settings),
      last_active_(now) {}

bool Room::bars(const PublicKey& key, Time now) const {
    const auto entry = barred_until_.find(key);
    return entry != barred_until_.end() && now < entry->second;
}

bool Room::has_seats_for(std::size_t people) const {
    const std::size_t claimed = seating_.people().size() + seating_.queue().size();
    return !options_.locked && claimed + people <= static_cast<std::size_t>(seating_.seat_count());
}

void Room::check_space_to_watch(std::size_t people, NoticeKind kind) const {
    if (has_space_to_watch(people)) return;
    throw Denial("The room \"" + name_ + "\" already has its limit of 1,000 spectators.", kind);
}

void Room::admit(Client& client, const JoinRequest& request, Time now) {
    if (!client.member) {
        Member& member = *members_.emplace_back(std::make_unique<Member>());
        member.room = this;
        member.player = client.player;
        attach(member, client, now);
        while (member.person_count < client.names.size()) add_person(member, request.wish, now);
        review_owner(now);
        review_seats(now);
        for (const Person& person : member.people()) explain_waiting(person, now);
        if (member.is_seated()) announce(member.first().name + " joined.");
        log(in_quotes(member.first().name) + (member.is_seated() ? " took a seat" : " is watching"));
    }
    Member& member = *client.member;
    if (request.ready && !is_playing()) member.ready = true;
    member.owed_state = review_due_ = true;
    // Someone who is back keeps the seat that they had, whichever role they ask for now. The request speaks for the
    // first person at a computer, so the second follows only if it changes something.
    const bool wants_to_watch = request.wish == Wish::spectator;
    if (wants_to_watch == (member.first().wish == Wish::spectator)) return;
    for (Person& person : member.people()) {
        if (wants_to_watch != (person.wish == Wish::spectator)) set_wish(person, request.wish, now);
    }
}

void Room::take_back(Member& member, Client& client, Time now) {
    commons_.held_seats.erase(member.player);
    attach(member, client, now);
    rename(member, now);
    for (Person& person : member.people()) {
        person.joystick_moves = 0;
        mark_active(person, now);
    }
    announce(member.first().name + " is back.");
    log(in_quotes(member.first().name) + " is back");
}

void Room::attach(Member& member, Client& client, Time now) {
    client.member = &member;
    member.client = &client;
    member.automated = client.automated;
    member.viewer = {};
    member.ping_ms = ping_of(member);
    member.owed_state = member.owed_results = review_due_ = true;
    last_active_ = now;
}

void Room::rename(Member& member, Time now) {
    const std::vector<std::string>& names = member.client->names;
    if (member.person_count > names.size()) remove_person(member, now);
    if (member.person_count < names.size()) {
        add_person(member, member.first().wish == Wish::spectator ? Wish::spectator : Wish::any, now);
        review_seats(now);
        explain_waiting(member.people().back(), now);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        Person& person = member.persons[index];
        if (person.asked_name == names[index]) continue;
        names_.release(person.name);
        person.asked_name = names[index];
        person.name = names_.claim(person.asked_name);
    }
    touch();
}

void Room::add_person(Member& member, Wish wish, Time now) {
    const std::size_t index = member.person_count++;
    Person& person = member.persons[index] = {};
    person.member = &member;
    person.id = ++commons_.last_person_id;
    person.asked_name = member.client->names[index];
    person.name = names_.claim(person.asked_name);
    person.wish = wish;
    person.last_active = now;
    if (const auto entry = may_return_at_.find(member.player); entry != may_return_at_.end()) {
        person.may_change_seat = entry->second;
    }
    if (wish != Wish::spectator) seating_.enqueue(person);
    ++person_count_;
    drifted_ = true;
}

void Room::remove_person(Member& member, Time now) {
    Person& person = member.people().back();
    give_up_seat(person, now);
    names_.release(person.name);
    --member.person_count;
    --person_count_;
}

void Room::give_up_seat(Person& person, Time now) {
    if (person.is_seated() && is_in_play()) {
        std::erase_if(may_return_at_, [&](const auto& entry) { return entry.second <= now; });
        may_return_at_[person.member->player] = person.may_change_seat = now + seat_change_cooldown;
    }
    if (person.is_seated()) touch();
    seating_.remove(person);
    drifted_ = true;
}

void Room::lose_connection(Member& member, Time now) {
    member.client->member = nullptr;
    member.client = nullptr;
    member.still_watching = false;
    if (!member.is_seated()) {
        remove(member, now);
        return;
    }
    member.held_until = now + seat_hold;
    commons_.held_seats[member.player] = &member;
    announce(member.first().name + " lost the connection. Their seat is held for 2 minutes.");
    touch();
}

void Room::remove(Member& member, Time now) {
    if (member.is_seated()) announce(member.first().name + " left.");
    log(in_quotes(member.first().name) + " left");
    if (member.client) {
        pb::ServerMessage message;
        message.mutable_left();
        commons_.send(*member.client, message);
        member.client->member = nullptr;
    } else {
        commons_.held_seats.erase(member.player);
    }
    while (member.person_count > 0) remove_person(member, now);
    if (owner_ == &member) owner_ = nullptr;
    review_due_ = true;
    std::erase_if(members_, [&](const auto& other) { return other.get() == &member; });
}

void Room::bar(const PublicKey& key, Time now) {
    std::erase_if(barred_until_, [&](const auto& entry) { return entry.second <= now; });
    barred_until_[key] = now + bar_length;
}

// A bar goes by key, so it would shut out an owner who kicks their own second window. That one is only removed.
void Room::expel(Member& target, const PublicKey& by, const std::string& how, Time now) {
    const PublicKey key = target.player.key;
    std::vector<Member*> leaving;
    for (const auto& member : members_) {
        if (member.get() == &target || (key != by && member->player.key == key)) leaving.push_back(member.get());
    }
    std::string reason = "You were removed from the room " + how + ".";
    if (key != by) {
        bar(key, now);
        reason += " You can come back in 10 minutes.";
    }
    announce(target.first().name + " was removed " + how + ".");
    for (Member* member : leaving) {
        if (member->client) commons_.notify(*member->client, {NoticeKind::removed, reason});
        remove(*member, now);
    }
}

void Room::release_held_seats(Time now) {
    const bool is_closing = commons_.draining && !match_;
    for (std::size_t index = 0; index < members_.size();) {
        Member& member = *members_[index];
        if (!member.client && (now >= member.held_until || !member.is_seated() || is_closing)) {
            remove(member, now);
        } else {
            ++index;
        }
    }
}

void Room::mark_active(Person& person, Time now) {
    person.last_active = now;
    if (std::exchange(person.idle, false)) touch();
    if (pause_ && !pause_->caller && person.is_seated()) set_pause(std::nullopt, now);
}

void Room::review_idleness(Time now) {
    const auto is_silent = [&](const Person* person) { return now - person->last_active >= idle_after; };
    if (is_in_play()) {
        if (pause_) return;
        last_active_ = now;
        for (Person* person : seating_.people()) {
            // A runner who is out has nothing to steer.
            if (!person->idle && match_->state().actors[person->seat].status == Status::out) person->last_active = now;
        }
        if (is_solo() && seating_.people().front()->member->client &&
            std::ranges::all_of(seating_.people(), is_silent)) {
            set_pause(Pause{now, std::nullopt}, now);
            return;
        }
    }
    for (Person* person : seating_.people()) {
        if (is_silent(person) && !std::exchange(person->idle, true)) touch();
    }
}

// It passes only to someone with a better claim, and never from a person to a program.
void Room::review_owner(Time now) {
    const std::optional<PublicKey>& host = commons_.settings.host_key;
    const auto claim = [&](const Member& member) {
        return std::tuple(member.client != nullptr, member.player.key == host, !member.automated,
                          now - member.last_active() < owner_idle_after);
    };
    if (owner_ != nullptr && claim(*owner_) == std::tuple(true, host.has_value(), true, true)) return;
    Member* heir = nullptr;
    for (const auto& member : members_) {
        if (heir == nullptr ||
            std::pair(claim(*member), member->is_seated()) > std::pair(claim(*heir), heir->is_seated())) {
            heir = member.get();
        }
    }
    if (heir == nullptr || (owner_ != nullptr && claim(*heir) <= claim(*owner_))) return;
    owner_ = heir;
    if (members_.size() > 1 && !heir->automated) announce(heir->first().name + " now owns the room.");
    touch();
}

void Room::review_seats(Time now) {
    if (is_playing() && !is_in_play()) return;  // The match is over, and is being shown for a moment longer.
    for (Person* person : seating_.seat_queue(admission(now))) {
        mark_active(*person, now);
        last_seated_ = now;
        touch();
    }
    const int spare_bots = commons_.settings.max_bots - commons_.bots_playing + (match_ ? match_->bot_count() : 0);
    if (seating_.fit_bots(options_, spare_bots)) touch();
}

// For a change that seats everyone afresh. Whoever loses a seat by it is told why.
void Room::rearrange(const std::function<void()>& change, Time now) {
    const std::vector<Person*> before = seating_.people();
    change();
    for (const Person* person : before) explain_waiting(*person, now);
    for (Person* person : seating_.people()) {
        if (std::ranges::find(before, person) == before.end()) mark_active(*person, now);
    }
}

Seating::Admission Room::admission(Time now) const {
    return [this, now](const Person& person) { return may_sit(person, now); };
}

bool Room::may_sit(const Person& person, Time now) const {
    if (options_.locked && person.member != owner_) return false;
    return !is_in_play() || now >= person.may_change_seat;
}

void Room::explain_waiting(const Person& person, Time now) const {
    if (person.queue_place == 0 || !person.member->client) return;
    std::string reason;
    if (seating_.shares_screen(person)) {
        reason = "Two people on one computer can play tag only with the room option full sight";
    } else if (options_.locked && person.member != owner_) {
        reason = "The owner has locked the seats";
    } else if (!may_sit(person, now)) {
        reason = "A seat can be taken again in " + seconds_until(person.may_change_seat, now);
    } else if (std::ssize(seating_.people()) < seating_.seat_count()) {
        reason = "This match has just ended";
    } else {
        reason = "All " + std::to_string(seating_.seat_count()) + " seats are taken";
    }
    commons_.notify(*person.member->client,
                    {NoticeKind::info, reason + ". " + person.name + " is number " +
                                           std::to_string(person.queue_place) + " in the queue."});
}

bool Room::is_solo() const {
    const std::vector<Person*>& seated = seating_.people();
    const auto is_company = [&](const Person* person) { return person->member != seated.front()->member; };
    return !seated.empty() && std::ranges::none_of(seated, is_company);
}

Person* Room::find_person(PersonId id) {
    for (const auto& member : members_) {
        for (Person& person : member->people()) {
            if (person.id == id) return &person;
        }
    }
    return nullptr;
}

}  // namespace gobblenet::rooms
