#include "server/rooms/directory.hpp"

#include <tuple>

#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {
namespace {

// The first of the rooms that qualify with the highest rating.
template <typename Entries, typename Test, typename Rating>
Room* best_room(const Entries& entries, Test qualifies, Rating rate) {
    Room* best = nullptr;
    for (const auto& entry : entries) {
        Room& room = *entry.room;
        if (qualifies(room) && (!best || rate(room) > rate(*best))) best = &room;
    }
    return best;
}

}  // namespace

void Directory::join(Client& client, const JoinRequest& request, Time now) {
    close_empty_rooms(now);
    Room& room = choose(client, request, now);
    if (client.room() != &room) {
        if (client.room()) client.room()->remove(*client.member(), now);
        client.enter(room, room.admit(client, next_person_id_, request.wish, now));
        next_person_id_ += max_local_players;
    }
    room.answer_join(*client.member(), request, now);
}

void Directory::return_held_seat(Client& client, Time now) {
    for (auto entry = rooms_.begin(); entry != rooms_.end() && !client.room(); ++entry) {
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
        if (const auto named = by_name_.find(folded(request.room)); named != by_name_.end()) {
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
            return room.password().empty() && room.has_seats_for(client.names.size()) &&
                   !room.bars(client.player.key, now);
        },
        [&](const Room& room) {
            return std::tuple(room.members().seating().has_seat_for(wish), !room.cycle().pause(),
                              room.members().player_count());
        });
}

// A room that would refuse the client comes last, but is still given, so that the refusal names its reason.
Room* Directory::busiest(const Client& client, Time now) const {
    return best_room(
        rooms_, [](const Room&) { return true; },
        [&](const Room& room) {
            return std::tuple(!room.bars(client.player.key, now), room.members().has_space_to_watch(),
                              room.password().empty(), room.members().player_count(),
                              room.cycle().phase() == RoomPhase::playing, room.members().size());
        });
}

Room& Directory::check_door(Room& room, const Client& client, const JoinRequest& request, Time now) {
    if (client.room() == &room) return room;
    const std::string name = "The room \"" + room.name() + "\"";
    if (room.bars(client.player.key, now)) {
        throw Denial(name + " removed you. You can go back 10 minutes after that.", NoticeKind::join_refused);
    }
    if (!room.password().empty()) {
        if (request.password.empty()) throw Denial(name + " needs a password.", NoticeKind::wrong_password);
        if (!guesses_.allows(ip_of(client), now)) {
            throw Denial(goodbye_for(Goodbye::Reason::too_many_guesses).text, NoticeKind::join_refused);
        }
        if (!same_secret(request.password, room.password())) {
            guesses_.spend(ip_of(client), now);
            throw Denial(name + " has another password.", NoticeKind::wrong_password);
        }
    }
    const bool will_sit = request.wish != Wish::spectator && room.has_seats_for(client.names.size());
    if (!will_sit) room.check_space_to_watch(client.names.size(), NoticeKind::join_refused);
    return room;
}

std::optional<std::string> Directory::limit_on_opening(const Client& client) const {
    if (scheduler_.is_draining()) return goodbye_for(Goodbye::Reason::draining).text;
    if (std::ssize(rooms_) >= settings_.max_rooms) {
        return "The server is at its limit of " + std::to_string(settings_.max_rooms) +
               (settings_.max_rooms == 1 ? " room." : " rooms.") + " Join one that is open.";
    }
    const Ip& ip = ip_of(client);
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
    if (request.options) options = checked_options(*request.options, settings_.mazes, NoticeKind::join_refused);

    // One --password serves for the server and for rooms. The server's own would lock out nobody who is here, and a
    // room that was opened only because none had a seat is for anyone.
    const bool is_own_room = !request.room.empty() || request.policy == JoinPolicy::open_only;
    const bool has_password = is_own_room && !same_secret(request.password, settings_.endpoint.password);
    const std::string name = request.room.empty() ? unused_name() : request.room;
    auto room = std::make_unique<Room>(name, has_password ? request.password : "", options, settings_, services_,
                                       scheduler_, messenger_);
    by_name_[folded(name)] = room.get();
    messenger_.log("Room " + in_quotes(name) + " opened");
    return *rooms_.emplace_back(Entry{std::move(room), ip_of(client).origin()}).room;
}

std::string Directory::unused_name() const {
    for (int number = 1;; ++number) {
        std::string name = "Room " + std::to_string(number);
        if (!by_name_.contains(folded(name))) return name;
    }
}

void Directory::tick(Time now) {
    bool is_any_empty = false;
    next_snapshot_.reset();
    for (const Entry& entry : rooms_) {
        entry.room->tick(now);
        is_any_empty = is_any_empty || entry.room->members().size() == 0;
        if (const LiveMatch* match = entry.room->cycle().match()) {
            next_snapshot_ = std::min(match->next_snapshot(), next_snapshot_.value_or(match->next_snapshot()));
        }
    }
    if (is_any_empty) close_empty_rooms(now);
}

void Directory::close_empty_rooms(Time now) {
    std::erase_if(rooms_, [&](const Entry& entry) {
        Room& room = *entry.room;
        if (room.members().size() > 0) return false;
        room.stop_match(now);
        by_name_.erase(folded(room.name()));
        messenger_.log("Room " + in_quotes(room.name()) + " closed");
        return true;
    });
}

void Directory::close_all(Time now) {
    for (const Entry& entry : rooms_) entry.room->stop_match(now);
    by_name_.clear();
    rooms_.clear();
}

void Directory::review_mazes() {
    for (const Entry& entry : rooms_) entry.room->review_maze();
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
    counts.rooms = static_cast<int>(rooms_.size());
    for (const Entry& entry : rooms_) {
        counts.players += entry.room->members().player_count();
        counts.spectators += entry.room->members().watcher_count();
        counts.matches += entry.room->cycle().phase() == RoomPhase::playing ? 1 : 0;
    }
}

}  // namespace gobblenet::rooms
