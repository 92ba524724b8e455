#include "server/rooms/room/reporter.hpp"

#include <cstdlib>
#include <utility>

#include "common/lobby/lobby_wire.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds drift_interval_in_lobby{1};
constexpr std::chrono::seconds drift_interval_in_match{10};
constexpr std::chrono::seconds ping_interval{1};

PersonInfo info_of(const Person& person, const Member& member) {
    return {.id = person.id,
            .name = person.name,
            .colour = person.colour,
            .seat = person.seat,
            .wish = person.wish,
            .ready = member.ready,
            .idle = person.idle && person.is_seated(),
            .reconnecting = !member.connection,
            .ping_ms = member.ping_ms,
            .queue_place = person.queue_place,
            .profile = profile_of(member.player.key),
            .moderator = member.moderator,
            .on_probation = person.on_probation,
            .handicap = person.handicap,
            .next_game = member.next_game};
}

// News of pings and spectators can wait.
RoomInfo without_drift(RoomInfo info) {
    for (PersonInfo& player : info.players) player.ping_ms = 0;
    std::erase_if(info.watchers, [](const PersonInfo& watcher) { return !watcher.on_probation; });
    info.watcher_count = 0;
    return info;
}

}  // namespace

void Reporter::report(const RoomSummary& room, Time now) {
    if (cycle_.phase() != RoomPhase::playing) review_pings(now);
    note_change(describe(room));
    const bool is_due = now >= next_report_;
    if (is_due) {
        last_report_ = now;
        next_report_ = Time::max();
    }
    const ResultSheet* sheet = cycle_.results();
    for (const auto& member : members_) {
        if (!member->connection || member->still_watching) continue;
        Member::Told& told = member->told;
        if (told.cup_version != cycle_.cup_table().version()) send_cup(*member);
        if (!sheet) told.results_version = 0;
        if (sheet && told.results_version != sheet->version()) send_results(*member, *sheet);
        if (told.phase != info_.phase || (is_due && told.state_version != version_)) send_state(*member, now);
    }
}

void Reporter::note_change(RoomInfo info) {
    const std::size_t queue_length = members_.seating().queue().size();
    if (std::exchange(queue_length_, queue_length) == queue_length && info == info_) return;
    Duration wait = info.phase == RoomPhase::playing ? drift_interval_in_match : drift_interval_in_lobby;
    // The bigger the audience, the more changes share one report.
    if (without_drift(info) != without_drift(info_)) wait = std::chrono::milliseconds(50 + members_.size());
    next_report_ = std::min(next_report_, last_report_ + wait);
    info_ = std::move(info);
    ++version_;
}

void Reporter::review_pings(Time now) {
    if (now < next_ping_review_) return;
    next_ping_review_ = now + ping_interval;
    for (const Person* person : members_.seating().people()) measure_ping(members_.of(*person));
}

// The figure changes only when the ping has really moved.
void Reporter::measure_ping(Member& member) const {
    if (!member.connection) return;
    const Duration round_trip = messenger_.endpoint().stats(*member.connection).round_trip;
    const auto ping = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(round_trip).count());
    if (member.ping_ms == 0 || std::abs(ping - member.ping_ms) > 2 + member.ping_ms / 8) member.ping_ms = ping;
}

RoomInfo Reporter::describe(const RoomSummary& room) const {
    const Seating& seating = members_.seating();
    RoomInfo info;
    info.name = room.name;
    info.phase = cycle_.phase();
    info.options = cycle_.options();
    info.has_password = room.has_password;
    info.standing = room.standing;
    info.owner = members_.owner() ? members_.owner()->first().id : nobody;
    info.players.reserve(seating.people().size());
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (const Person* person = seating.at(seat).person) {
            info.players.push_back(info_of(*person, members_.of(*person)));
        } else if (RosterEntry bot = seating.entry(seat); bot.bot) {
            info.players.push_back({.name = std::move(bot.name),
                                    .colour = bot.colour,
                                    .seat = seat,
                                    .ready = true,
                                    .skill = seating.bot_skill(seat)});
        }
    }

    const auto has_space = [&] { return info.watchers.size() < max_listed_watchers; };
    for (const Person* person : seating.queue()) {
        if (has_space()) info.watchers.push_back(info_of(*person, members_.of(*person)));
    }
    for (auto member = members_.begin(); member != members_.end() && has_space(); ++member) {
        for (const Person& person : (*member)->people()) {
            if (person.wish == Wish::spectator && has_space()) info.watchers.push_back(info_of(person, **member));
        }
    }
    info.watcher_count = members_.watcher_count();
    info.starts_at = cycle_.starts_at();
    info.paused = cycle_.pause().has_value();
    info.resumes_at = cycle_.resumes_at();
    info.vote = ballot_.info();
    return info;
}

void Reporter::send_state(Member& member, Time now) const {
    RoomInfo info = info_;
    for (const Person& person : member.people()) info.own.push_back(info_of(person, member));
    info.seat_change_at = cycle_.is_in_play() ? member.first().may_change_seat : now;
    if (info.vote)
        info.vote->may_vote = member.is_seated() && !member.automated && !ballot_.has_voted(member.player.key);
    pb::ServerMessage message;
    *message.mutable_room() = encode_room(info, now);
    messenger_.send(*member.connection, message);
    member.told.phase = info.phase;
    member.told.state_version = version_;
}

void Reporter::send_cup(Member& member) const {
    pb::ServerMessage message;
    *message.mutable_cup() = encode_cup(cycle_.cup_table().cup());
    messenger_.send(*member.connection, message);
    member.told.cup_version = cycle_.cup_table().version();
}

void Reporter::send_results(Member& member, const ResultSheet& sheet) const {
    pb::ServerMessage message;
    *message.mutable_results() = encode_results(sheet.results());
    message.mutable_results()->mutable_board()->set_programs(member.automated);
    const auto is_theirs = [&](const Person& person) { return sheet.may_name(person.id); };
    message.mutable_results()->set_may_name(std::ranges::any_of(member.people(), is_theirs));
    messenger_.send(*member.connection, message);
    member.told.results_version = sheet.version();
}

}  // namespace gobblenet::rooms
