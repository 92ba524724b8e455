// What the members are told. Delayed spectators are told nothing of the match before their stream shows it.
#include <cstdlib>
#include <utility>

#include "common/lobby/lobby_wire.hpp"
#include "server/rooms/room.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds drift_interval_in_lobby{1};
constexpr std::chrono::seconds drift_interval_in_match{10};
constexpr std::chrono::seconds ping_interval{1};

PersonInfo info_of(const Person& person) {
    const Member& member = *person.member;
    return {.id = person.id,
            .name = person.name,
            .colour = person.colour,
            .seat = person.seat,
            .wish = person.wish,
            .ready = member.ready,
            .idle = person.idle && person.is_seated(),
            .reconnecting = member.client == nullptr,
            .ping_ms = member.ping_ms,
            .queue_place = person.queue_place};
}

}  // namespace

RoomSummary Room::summary() const {
    return {.name = name_,
            .game = options_.game,
            .players = player_count(),
            .seats = seating_.seat_count(),
            .spectators = watcher_count(),
            .playing = match_ != nullptr,
            .has_password = !password_.empty(),
            .locked = options_.locked};
}

bool Room::is_delayed(const Member& member) const {
    if (!is_playing()) return member.still_watching;
    return !member.is_seated() && delays_spectators(options_, seating_);
}

void Room::announce(const std::string& text) {
    const std::string message = chat_message({.channel = Channel::event, .name = {}, .text = text});
    for (const auto& member : members_) {
        if (member->client) commons_.endpoint.send_message(member->client->id, message);
    }
}

void Room::deliver_chat(const Member& sender, const std::string& text, Time now) {
    const bool is_apart = sender.still_watching || (is_playing() && seating_.limits_sight() && !sender.is_seated());
    const Person& person = sender.first();
    const std::string message =
        chat_message({is_apart ? Channel::spectators : Channel::room, person.id, person.name, person.colour, text});
    bool is_owed_later = false;
    for (const auto& member : members_) {
        const bool is_spectator = is_playing() ? !member->is_seated() : member->still_watching;
        if (!member->client || (is_apart && !is_spectator)) continue;
        if (!is_apart && is_delayed(*member)) {
            is_owed_later = true;
        } else {
            commons_.endpoint.send_message(member->client->id, message);
        }
    }
    if (is_owed_later) late_lines_.push_back({now + match::spectator_lag, message});
}

void Room::deliver_late_lines(Time now) {
    for (; !late_lines_.empty() && late_lines_.front().due <= now; late_lines_.pop_front()) {
        for (const auto& member : members_) {
            if (member->client && is_delayed(*member)) {
                commons_.endpoint.send_message(member->client->id, late_lines_.front().message);
            }
        }
    }
}

// Only between matches, and only when one has really moved.
void Room::review_pings(Time now) {
    if (now < next_ping_review_) return;
    next_ping_review_ = now + ping_interval;
    for (const Person* person : seating_.people()) {
        Member& member = *person->member;
        if (!member.client) continue;
        const int ping = ping_of(member);
        if (member.ping_ms > 0 && std::abs(ping - member.ping_ms) <= 2 + member.ping_ms / 8) continue;
        drifted_ = std::exchange(member.ping_ms, ping) != ping || drifted_;
    }
}

int Room::ping_of(const Member& member) const {
    const Duration round_trip = commons_.endpoint.stats(member.client->id).round_trip;
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(round_trip).count());
}

// The bigger the audience, the more changes share one report.
Time Room::next_report_time() const {
    return last_report_ + std::chrono::milliseconds(50 + std::ssize(members_));
}

void Room::report(Time now) {
    const Duration drift_interval = is_playing() ? drift_interval_in_match : drift_interval_in_lobby;
    const bool to_all = (changed_ && now >= next_report_time()) || (drifted_ && now >= last_report_ + drift_interval);
    const bool has_new_results = phase_ == RoomPhase::results && sheet_->take_change();
    if (!to_all && !has_new_results && !review_due_) return;
    if (to_all) {
        changed_ = drifted_ = false;
        last_report_ = now;
    }

    std::optional<RoomInfo> info;
    for (const auto& member : members_) {
        if (!member->client) continue;
        const bool owed_results = std::exchange(member->owed_results, false) || has_new_results;
        if (owed_results && phase_ == RoomPhase::results && !member->still_watching) send_results(*member);
        if (!std::exchange(member->owed_state, false) && !to_all) continue;
        if (member->still_watching) continue;
        if (!info) info = shared_info();
        send_state(*member, *info, now);
    }
}

RoomInfo Room::shared_info() const {
    RoomInfo info;
    info.name = name_;
    info.phase = phase_;
    info.options = options_;
    info.has_password = !password_.empty();
    info.owner = owner_ ? owner_->first().id : nobody;
    for (const Seat seat : seating_.taken()) {
        if (const Person* person = seating_.at(seat).person) {
            info.players.push_back(info_of(*person));
        } else {
            RosterEntry bot = seating_.entry(seat);
            info.players.push_back({.name = std::move(bot.name), .colour = bot.colour, .seat = seat, .ready = true});
        }
    }

    const auto has_space = [&] { return info.watchers.size() < max_listed_watchers; };
    for (const Person* person : seating_.queue()) {
        if (has_space()) info.watchers.push_back(info_of(*person));
    }
    for (auto member = members_.begin(); member != members_.end() && has_space(); ++member) {
        for (const Person& person : (*member)->people()) {
            if (person.wish == Wish::spectator && has_space()) info.watchers.push_back(info_of(person));
        }
    }
    info.watcher_count = watcher_count();
    info.starts_at = starts_at_;
    info.paused = is_paused();
    info.resumes_at = resumes_at();
    info.vote = ballot_.info(seating_);
    return info;
}

void Room::send_state(const Member& member, RoomInfo& info, Time now) const {
    info.own.clear();
    for (const Person& person : member.people()) info.own.push_back(info_of(person));
    info.seat_change_at = is_in_play() ? member.first().may_change_seat : now;
    if (info.vote)
        info.vote->may_vote = member.is_seated() && !member.automated && !ballot_.has_voted(member.player.key);
    pb::ServerMessage message;
    *message.mutable_room() = encode_room(info, now);
    commons_.send(*member.client, message);
}

void Room::send_results(const Member& member) const {
    pb::ServerMessage message;
    *message.mutable_results() = encode_results(sheet_->results());
    message.mutable_results()->set_may_name(may_name_result(member));
    commons_.send(*member.client, message);
}

bool Room::may_name_result(const Member& member) const {
    const auto is_theirs = [&](const Person& person) { return sheet_->may_name(person.id); };
    return phase_ == RoomPhase::results && std::ranges::any_of(member.people(), is_theirs);
}

void Room::log(const std::string& text) const {
    commons_.log(LogLevel::info, "Room " + in_quotes(name_) + ": " + text);
}

}  // namespace gobblenet::rooms
