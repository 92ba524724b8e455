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
    if (client.member && client.member->room != &room) client.member->room->remove(*client.member, now);
    room.admit(client, request, now);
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
        if (client.member) return *client.member->room;
        Room* room = request.wish == Wish::spectator ? nullptr : with_a_seat(client, request.wish, now);
        if (room == nullptr && (!may_open || limit_on_opening(client))) room = busiest(client, now);
        if (room) return check_door(*room, client, request, now);
        if (!may_open) throw Denial("This server has no room to join yet.", NoticeKind::no_such_room);
    }
    return open(client, request, now);
}

Room* Directory::with_a_seat(const Client& client, Wish wish, Time now) const {
    return best_room(
        rooms_,
        [&](const Room& room) {
            return room.password().empty() && room.has_seats_for(client.names.size()) &&
                   !room.bars(client.player.key, now);
        },
        [&](const Room& room) { return std::tuple(room.has_seat_for(wish), !room.is_paused(), room.player_count()); });
}

// A room that would refuse the client comes last, but is still given, so that the refusal names its reason.
Room* Directory::busiest(const Client& client, Time now) const {
    return best_room(
        rooms_, [](const Room&) { return true; },
        [&](const Room& room) {
            return std::tuple(!room.bars(client.player.key, now), room.has_space_to_watch(), room.password().empty(),
                              room.player_count(), room.is_playing(), room.size());
        });
}

Room& Directory::check_door(Room& room, const Client& client, const JoinRequest& request, Time now) {
    if (client.member && client.member->room == &room) return room;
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
    const ServerSettings& settings = commons_.settings;
    if (commons_.draining) return goodbye_for(Goodbye::Reason::draining).text;
    if (std::ssize(rooms_) >= settings.max_rooms) {
        return "The server is at its limit of " + std::to_string(settings.max_rooms) +
               (settings.max_rooms == 1 ? " room." : " rooms.") + " Join one that is open.";
    }
    const Ip& ip = ip_of(client);
    if (!ip.is_loopback() &&
        std::ranges::count(rooms_, ip.origin(), &Entry::opener) >= settings.max_rooms_per_address) {
        return "One address can have at most " + std::to_string(settings.max_rooms_per_address) +
               " rooms open. Join one of them.";
    }
    return std::nullopt;
}

Room& Directory::open(const Client& client, const JoinRequest& request, Time now) {
    if (const auto limit = limit_on_opening(client)) throw Denial(*limit, NoticeKind::join_refused);
    RoomOptions options;
    options.game = commons_.settings.game;
    if (request.options) options = commons_.checked_options(*request.options, NoticeKind::join_refused);

    // One --password serves for the server and for rooms. The server's own would lock out nobody who is here, and a
    // room that was opened only because none had a seat is for anyone.
    const bool is_own_room = !request.room.empty() || request.policy == JoinPolicy::open_only;
    const bool has_password = is_own_room && !same_secret(request.password, commons_.settings.endpoint.password);
    const std::string name = request.room.empty() ? unused_name() : request.room;
    auto room = std::make_unique<Room>(name, has_password ? request.password : "", options, commons_, now);
    by_name_[folded(name)] = room.get();
    commons_.log(LogLevel::info, "Room " + in_quotes(name) + " opened");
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
        is_any_empty = is_any_empty || entry.room->size() == 0;
        if (const auto next = entry.room->next_snapshot())
            next_snapshot_ = std::min(*next, next_snapshot_.value_or(*next));
    }
    if (is_any_empty) close_empty_rooms(now);
}

void Directory::close_empty_rooms(Time now) {
    std::erase_if(rooms_, [&](const Entry& entry) {
        Room& room = *entry.room;
        if (room.size() > 0) return false;
        room.stop_match(now);
        by_name_.erase(folded(room.name()));
        commons_.log(LogLevel::info, "Room " + in_quotes(room.name()) + " closed");
        return true;
    });
}

void Directory::close_all(Time now) {
    for (const Entry& entry : rooms_) entry.room->stop_match(now);
    commons_.held_seats.clear();
    by_name_.clear();
    rooms_.clear();
}

void Directory::review_mazes() {
    for (const Entry& entry : rooms_) entry.room->review_maze();
}

Mode Directory::main_mode() const {
    return rooms_.empty() ? commons_.settings.game.mode : rooms_.front().room->summary().game.mode;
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
        counts.players += entry.room->player_count();
        counts.spectators += entry.room->watcher_count();
        counts.matches += entry.room->is_playing() ? 1 : 0;
    }
}

}  // namespace gobblenet::rooms
