#include "server/rooms/directory.hpp"

#include <set>
#include <tuple>

#include "common/lobby/typed_text.hpp"
#include "common/text/lookalikes.hpp"

namespace gobblenet::rooms {
namespace {

// The first of the rooms that qualify with the highest rating.
template <typename Entries, typename Test, typename Rating>
Room* best_room(const Entries& entries, Test qualifies, Rating rate) {
    Room* best = nullptr;
    std::optional<std::invoke_result_t<Rating, const Room&>> best_rating;
    for (const auto& entry : entries) {
        if (!qualifies(*entry.room)) continue;
        if (const auto rating = rate(*entry.room); !best_rating || rating > *best_rating) {
            best = entry.room.get();
            best_rating = rating;
        }
    }
    return best;
}

// More windows of one profile, and windows that nobody is at, draw nobody to a room.
auto liveliness(const Room& room, Time now) {
    const Members& members = room.members();
    std::set<PublicKey> profiles;
    for (const Person* person : members.seating().people()) profiles.insert(person->player.key);
    return std::tuple(members.active_profiles(now), profiles.size(), -members.player_count());
}

}  // namespace

Directory::Directory(const ServerSettings& settings, const Services& services, MatchScheduler& scheduler,
                     const Messenger& messenger)
    : settings_(settings), services_(services), scheduler_(scheduler), messenger_(messenger) {
    add_standing_rooms();
}

void Directory::join(Client& client, const JoinRequest& request, Time now) {
    close_empty_rooms(now);
    Room& room = choose(client, request, now);
    if (client.room() != &room) {
        if (client.room()) client.room()->remove(*client.member(), now);
        client.enter(room, room.admit(client, next_person_id_, request, now));
        next_person_id_ += max_local_players;
        std::ranges::find(rooms_, &room, [](const Entry& entry) { return entry.room.get(); })->in_use = true;
    }
    room.answer_join(*client.member(), request, now);
}

void Directory::return_held_seat(Client& client, Time now) {
    for (auto entry = rooms_.begin(); entry != rooms_.end() && client.room() == nullptr; ++entry) {
        client.enter(*entry->room, entry->room->take_back(client, now));
    }
}

bool Directory::has_seat(const PlayerKey& player) const {
    return std::ranges::any_of(rooms_, [&](const Entry& entry) { return entry.room->members().is_seated(player); });
}

Room& Directory::choose(const Client& client, const JoinRequest& request, Time now) {
    const bool may_open = request.policy == JoinPolicy::open_only ||
                          (request.policy == JoinPolicy::join_or_open && request.wish != Wish::spectator);
    if (!request.room.empty()) {
        if (const auto named = by_name_.find(skeleton(request.room)); named != by_name_.end()) {
            if (request.policy != JoinPolicy::open_only) return check_door(*named->second, client, request, now);
            throw Denial("There is already a room called \"" + request.room + "\". Pick another name.",
                         NoticeKind::join_refused);
        }
        if (!may_open) throw Denial("There is no room called \"" + request.room + "\".", NoticeKind::no_such_room);
    } else if (request.policy != JoinPolicy::open_only) {
        if (client.room()) return *client.room();
        Room* room = request.wish == Wish::spectator ? nullptr : with_a_seat(client, request.wish, now);
        if (room == nullptr && (!may_open || limit_on_opening(client))) room = busiest(client, now);
        if (room) return check_door(*room, client, request, now);
        if (!may_open) throw Denial("This server has no room to join yet.", NoticeKind::no_such_room);
    }
    return open(client, request);
}

Room* Directory::with_a_seat(const Client& client, Wish wish, Time now) const {
    return best_room(
        rooms_,
        [&](const Room& room) {
            return !room.password() && room.has_seats_for(client.names.size()) &&
                   room.judge(client, now) <= KickList::Verdict::probation;
        },
        [&](const Room& room) {
            return std::tuple(room.members().seating().has_seat_for(wish), !room.cycle().pause(),
                              liveliness(room, now));
        });
}

// A room that would refuse the client comes last, but is still given, so that the refusal names its reason.
Room* Directory::busiest(const Client& client, Time now) const {
    return best_room(
        rooms_, [](const Room&) { return true; },
        [&](const Room& room) {
            return std::tuple(room.judge(client, now) <= KickList::Verdict::probation,
                              room.members().has_space_to_watch(), !room.password(), liveliness(room, now),
                              room.cycle().phase() == RoomPhase::playing, room.members().size());
        });
}

Room& Directory::check_door(Room& room, const Client& client, const JoinRequest& request, Time now) {
    if (client.room() == &room) return room;
    const std::string name = "The room \"" + room.name() + "\"";
    const KickList::Verdict verdict = room.judge(client, now);
    if (verdict > KickList::Verdict::probation) {
        const std::string who = verdict == KickList::Verdict::kicked ? "you" : "someone at your address";
        throw Denial(name + " removed " + who + ". You can go back 10 minutes after that.", NoticeKind::join_refused);
    }
    if (room.password()) {
        if (!request.proof) throw Denial(name + " needs a password.", NoticeKind::wrong_password);
        if (!guesses_.allows(client.address.ip, now)) {
            throw Denial(goodbye_for(Goodbye::Reason::too_many_guesses).text, NoticeKind::join_refused);
        }
        if (request.proof != room.password()) {
            guesses_.spend(client.address.ip, now);
            throw Denial(name + " has another password.", NoticeKind::wrong_password);
        }
    } else if (has_room_password(request)) {
        throw Denial(name +
                         " has no password, so it is not the private room that you asked for. Pick another name, or "
                         "give no password to go in.",
                     NoticeKind::join_refused);
    }
    const bool will_sit = request.wish != Wish::spectator && room.has_seats_for(client.names.size());
    if (!will_sit) room.check_space_to_watch(client.names.size(), NoticeKind::join_refused);
    return room;
}

std::optional<std::string> Directory::limit_on_opening(const Client& client) const {
    if (scheduler_.is_draining()) return goodbye_for(Goodbye::Reason::draining).text;
    if (std::ranges::count_if(rooms_, [](const Entry& entry) { return !entry.room->is_standing(); }) >=
        settings_.max_rooms) {
        return "The server is at its limit of " + std::to_string(settings_.max_rooms) +
               (settings_.max_rooms == 1 ? " room." : " rooms.") + " Join one that is open.";
    }
    const Ip& ip = client.address.ip;
    if (!ip.is_loopback() &&
        std::ranges::count(rooms_, ip.origin(), &Entry::opener) >= settings_.max_rooms_per_address) {
        return "One address can have at most " + std::to_string(settings_.max_rooms_per_address) +
               " rooms open. Join one of them.";
    }
    return std::nullopt;
}

Room& Directory::open(const Client& client, const JoinRequest& request) {
    if (const auto limit = limit_on_opening(client)) throw Denial(*limit, NoticeKind::join_refused);
    RoomOptions options;
    options.game = settings_.game;
    options.cup_length = settings_.cup_length;
    if (request.options) options = checked_options(*request.options, settings_.mazes, NoticeKind::join_refused);

    const std::string name = request.room.empty() ? unused_name() : request.room;
    Entry& entry = add_room(name, has_room_password(request) ? request.proof : std::nullopt, options);
    entry.opener = client.address.ip.origin();
    messenger_.log("Room " + in_quotes(name) + " opened");
    return *entry.room;
}

// One --password serves for the server and for rooms. The server's own would lock out nobody who is here, and a room
// that is opened only because none had a seat is for anyone.
bool Directory::has_room_password(const JoinRequest& request) const {
    const bool is_own_choice = !request.room.empty() || request.policy == JoinPolicy::open_only;
    return is_own_choice && request.proof && request.proof != messenger_.endpoint().password();
}

Directory::Entry& Directory::add_room(const std::string& name, const std::optional<PasswordProof>& password,
                                      const RoomOptions& options) {
    auto room = std::make_unique<Room>(name, password, options, settings_, services_, scheduler_, messenger_);
    by_name_[skeleton(name)] = room.get();
    return rooms_.emplace_back(Entry{std::move(room), std::nullopt});
}

const StandingRoom* Directory::standing_setup(std::string_view name) const {
    const auto setup = std::ranges::find(settings_.standing_rooms, skeleton(name),
                                         [](const StandingRoom& room) { return skeleton(room.name); });
    return setup == settings_.standing_rooms.end() ? nullptr : &*setup;
}

// One whose name a visitor's room has taken waits until that has closed.
void Directory::add_standing_rooms() {
    for (const StandingRoom& setup : settings_.standing_rooms) {
        if (!find(setup.name)) add_room(setup.name, setup.password, setup.options).room->set_standing(&setup);
    }
}

const Room* Directory::find(std::string_view name) const {
    const auto named = by_name_.find(skeleton(name));
    return named == by_name_.end() ? nullptr : named->second;
}

std::string Directory::unused_name() const {
    for (int number = 1;; ++number) {
        std::string name = "Room " + std::to_string(number);
        if (!find(name)) return name;
    }
}

void Directory::tick(Time now) {
    bool is_any_empty = false;
    next_snapshot_.reset();
    for (const Entry& entry : rooms_) {
        if (!entry.in_use) continue;
        entry.room->tick(now);
        is_any_empty = is_any_empty || entry.room->members().size() == 0;
        if (const LiveMatch* match = entry.room->cycle().match()) {
            next_snapshot_ = std::min(match->next_snapshot(), next_snapshot_.value_or(match->next_snapshot()));
        }
    }
    if (is_any_empty) close_empty_rooms(now);
}

// A standing room is made afresh, so that its next visitors find nothing of the last.
void Directory::close_empty_rooms(Time now) {
    const auto closed = std::erase_if(rooms_, [&](const Entry& entry) {
        Room& room = *entry.room;
        if (!entry.in_use || room.members().size() > 0) return false;
        room.cycle().stop_match(now);
        by_name_.erase(skeleton(room.name()));
        if (!room.is_standing()) messenger_.log("Room " + in_quotes(room.name()) + " closed");
        return true;
    });
    if (closed > 0) add_standing_rooms();
}

void Directory::close_all(Time now) {
    for (const Entry& entry : rooms_) entry.room->cycle().stop_match(now);
    by_name_.clear();
    rooms_.clear();
}

void Directory::review_settings() {
    // An empty standing room is made again from the new settings.
    std::erase_if(
        rooms_, [&](const Entry& entry) { return !entry.in_use && by_name_.erase(skeleton(entry.room->name())) > 0; });
    for (const Entry& entry : rooms_) {
        Room& room = *entry.room;
        if (room.is_standing()) room.set_standing(standing_setup(room.name()));
        room.cycle().review_maze();
    }
    add_standing_rooms();
}

void Directory::expel_absent(const std::function<bool(const Peer&)>& is_banned, Time now) {
    for (const Entry& entry : rooms_) {
        std::vector<Member*> banned;
        for (const auto& member : entry.room->members()) {
            if (!member->connection && is_banned({member->player.key, member->player.slot, member->address}))
                banned.push_back(member.get());
        }
        for (Member* member : banned) {
            entry.room->cycle().disqualify(member->player.key);
            entry.room->remove(*member, now);
        }
    }
}

bool Directory::is_idle() const {
    return std::ranges::none_of(rooms_, &Entry::in_use);
}

Mode Directory::main_mode() const {
    return rooms_.empty() ? settings_.game.mode : rooms_.front().room->summary().game.mode;
}

std::vector<RoomSummary> Directory::summaries() const {
    std::vector<RoomSummary> list;
    list.reserve(rooms_.size());
    for (const Entry& entry : rooms_) list.push_back(entry.room->summary());
    std::ranges::sort(list, [](const RoomSummary& a, const RoomSummary& b) {
        return std::tie(b.players, b.spectators, a.name) < std::tie(a.players, a.spectators, b.name);
    });
    return list;
}

void Directory::count(ServerCounts& counts) const {
    for (const Entry& entry : rooms_) {
        if (!entry.in_use) continue;
        ++counts.rooms;
        counts.players += entry.room->members().player_count();
        counts.spectators += entry.room->members().watcher_count();
        counts.matches += entry.room->cycle().phase() == RoomPhase::playing ? 1 : 0;
    }
}

}  // namespace gobblenet::rooms
