#include "server/rooms/play/live_match.hpp"

#include <algorithm>
#include <utility>

#include "proto/lobby.pb.h"

namespace gobblenet::rooms {
namespace {

// A client's error grows with the square of the time that news takes to reach it. So a wait of a tick or two, which
// nobody can see on a LAN, is worth waking up to avoid for a player who is further away than this.
constexpr std::chrono::milliseconds longest_near_round_trip{15};
constexpr std::chrono::seconds look_interval{1};

class ConnectionOutbox : public match::MatchOutbox {
public:
    ConnectionOutbox(ServerEndpoint& endpoint, ConnectionId connection, Time now)
        : endpoint_(endpoint), connection_(connection), now_(now) {}

    void send_reliable(const pb::MatchMessage& content) override {
        pb::ServerMessage message;
        *message.mutable_match() = content;
        endpoint_.send_message(connection_, message.SerializeAsString());
    }

    void send_update(std::string_view payload) override { endpoint_.send_payload(connection_, payload, now_); }

    match::LinkState link() const override {
        if (!endpoint_.may_send_payload(connection_, now_)) return {.has_room = false};
        const ConnectionStats& stats = endpoint_.stats(connection_);
        return {.is_lossy = stats.out.loss > 0, .is_near = stats.round_trip <= longest_near_round_trip};
    }

private:
    ServerEndpoint& endpoint_;
    ConnectionId connection_;
    Time now_;
};

}  // namespace

LiveMatch::LiveMatch(const PlannedMatch& planned, const Occupants& occupants, std::string_view room, int viewers,
                     const Services& services, MatchScheduler& scheduler, ServerEndpoint& endpoint)
    : scheduler_(scheduler),
      endpoint_(endpoint),
      match_(planned.plan),
      last_run_(scheduler.timetable().tick() - 1),
      next_snapshot_(last_run_ + match_.ticks_to_snapshot()),
      scorecard_(planned, services.scores),
      lane_(scheduler.timetable().lane()),
      lane_load_(viewers) {
    scheduler_.timetable().add_load(lane_, lane_load_);
    if (services.start_recording) recorder_ = services.start_recording(planned.plan, room);
    // The plan's line-up has seated them, joystick in hand.
    for (const Seat seat : taken_seats(occupants)) {
        occupants_[seat].person = occupants[seat].person;
        occupants_[seat].entry.bot = occupants[seat].entry.bot;
        if (occupants[seat].entry.bot) match_.set_bot(seat, occupants[seat].skill);
    }
    set_occupants(occupants);
}

LiveMatch::~LiveMatch() {
    scheduler_.relays().remove(*this);
    scheduler_.timetable().add_load(lane_, -lane_load_);
    count_bots(0);
}

template <typename Visitor>
void LiveMatch::for_each_viewer(Time now, Visitor visit) {
    for (const Recipient& recipient : recipients_) {
        ConnectionOutbox outbox(endpoint_, recipient.connection, now);
        visit(*recipient.viewer, outbox);
    }
}

void LiveMatch::set_occupants(const Occupants& occupants) {
    if (occupants == occupants_) return;
    scorecard_.set_occupants(occupants, state());
    // Leavers come first, so that someone who changes seat counts as returning.
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Occupant& last = occupants_[seat];
        if (last.person != nobody && last.person != occupants[seat].person) leavers_.insert(last.key);
    }
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Occupant& next = occupants[seat];
        const Occupant& last = occupants_[seat];
        if (last.person != next.person || last.entry.bot != next.entry.bot) replace(seat, next);
        if (last.away != next.away) match_.command(seat, next.away ? SeatCommand::stand_in : SeatCommand::take_back);
        roster_[seat] = next.entry;
    }
    occupants_ = occupants;
    count_bots(static_cast<int>(std::ranges::count_if(roster_, &RosterEntry::bot)));
    match_.set_roster(roster_);
}

bool LiveMatch::receive_input(match::Viewer& viewer, std::string_view payload) {
    const auto ticks_owed = static_cast<Tick>(scheduler_.timetable().tick() - last_run_);
    if (!match_.receive_input(viewer, payload, ticks_owed)) return false;
    scheduler_.relays().add(*this);
    return true;
}

void LiveMatch::relay(Time now) {
    for_each_viewer(now, [&](match::Viewer& viewer, match::MatchOutbox& outbox) { match_.relay(viewer, outbox); });
}

bool LiveMatch::tick(Time now) {
    const ServerTick tick = scheduler_.timetable().tick();
    if (tick < next_snapshot_ && !has_distant_player_) return false;
    for (; last_run_ < tick; ++last_run_) {
        match_.tick();
        scorecard_.count(state());
        if (recorder_) recorder_->record(match_, roster_);
    }
    if (tick < next_snapshot_) {
        relay(now);
        return false;
    }
    if (now >= next_look_) look_for_distant_players(now);
    next_snapshot_ = last_run_ + match_.ticks_to_snapshot();
    for_each_viewer(now, [&](match::Viewer& viewer, match::MatchOutbox& outbox) { match_.send(viewer, outbox); });
    return true;
}

std::shared_ptr<ResultSheet> LiveMatch::finish() {
    scheduler_.count_finished_match();
    count_bots(0);
    return scorecard_.finish(state());
}

void LiveMatch::replace(Seat seat, const Occupant& next) {
    if (occupants_[seat].is_someone()) match_.command(seat, SeatCommand::leave);
    if (next.is_someone()) {
        const bool returns = next.person != nobody && leavers_.contains(next.key);
        match_.command(seat, returns ? SeatCommand::rejoin : SeatCommand::join, next.entrant());
    }
    match_.set_bot(seat, next.entry.bot ? std::optional(next.skill) : std::nullopt);
    occupants_[seat].away = false;
}

void LiveMatch::look_for_distant_players(Time now) {
    next_look_ = now + look_interval;
    has_distant_player_ = std::ranges::any_of(recipients_, [&](const Recipient& recipient) {
        if (!recipient.viewer->is_seated()) return false;
        const match::LinkState link = ConnectionOutbox(endpoint_, recipient.connection, now).link();
        return link.has_room && !link.is_near;
    });
    if (has_distant_player_) scheduler_.relays().note_distant_player(now);
}

void LiveMatch::count_bots(int count) {
    scheduler_.add_bots(count - std::exchange(bot_count_, count));
}

}  // namespace gobblenet::rooms
