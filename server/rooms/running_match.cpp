#include "server/rooms/running_match.hpp"

#include "proto/lobby.pb.h"

namespace gobblenet::rooms {
namespace {

class ConnectionOutbox : public match::MatchOutbox {
public:
    ConnectionOutbox(const Commons& commons, const Member& member, Time now)
        : commons_(commons), member_(member), now_(now) {}

    void send_reliable(const pb::MatchMessage& content) override {
        pb::ServerMessage message;
        *message.mutable_match() = content;
        commons_.send(*member_.client, message);
    }

    void send_update(std::string_view payload) override {
        commons_.endpoint.send_payload(member_.client->id, payload, now_);
    }

private:
    const Commons& commons_;
    const Member& member_;
    Time now_;
};

}  // namespace

RunningMatch::RunningMatch(const Fixture& fixture, const Seating& seating, Skill bot_skill, int viewers,
                           std::string_view room, Commons& commons)
    : match_(fixture.plan),
      commons_(commons),
      last_run_(commons.timetable.tick() - 1),
      scorecard_(fixture.plan, fixture.is_default_maze, commons.services.scores),
      bot_skill_(bot_skill),
      lane_(commons.timetable.lane()),
      lane_load_(viewers) {
    commons_.timetable.add_load(lane_, lane_load_);
    if (commons.services.start_recording) recorder_ = commons.services.start_recording(fixture.plan, room);
    // The plan's line-up has seated them, joystick in hand.
    for (const Seat seat : seating.taken()) {
        sitters_[seat] = sitter_at(seating.at(seat));
        sitters_[seat].away = false;
        if (sitters_[seat].bot) match_.set_bot(seat, bot_skill_);
    }
    follow(seating);
}

RunningMatch::~RunningMatch() {
    commons_.timetable.add_load(lane_, -lane_load_);
    count_bots(0);
}

void RunningMatch::follow(const Seating& seating) {
    scorecard_.seat(seating, state());
    // Leavers come first, so that someone who changes seat counts as returning.
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Sitter& sitter = sitters_[seat];
        if (sitter.person != nobody && sitter.person != sitter_at(seating.at(seat)).person) leavers_.insert(sitter.key);
    }
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Sitter next = sitter_at(seating.at(seat));
        Sitter& sitter = sitters_[seat];
        if (sitter.person != next.person || sitter.bot != next.bot) replace(seat, next);
        if (sitter.away != next.away) match_.command(seat, next.away ? SeatCommand::stand_in : SeatCommand::take_back);
        sitter = next;
    }
    count_bots(seating.bot_count());
    if (Roster roster = seating.roster(); roster != roster_) {
        roster_ = std::move(roster);
        match_.set_roster(roster_);
    }
}

void RunningMatch::catch_up() {
    for (; last_run_ < commons_.timetable.tick(); ++last_run_) {
        match_.tick();
        scorecard_.count(state());
        if (recorder_) recorder_->record(match_, roster_);
    }
}

bool RunningMatch::receive_input(Member& member, std::string_view payload) {
    return match_.receive_input(member.viewer, payload, static_cast<Tick>(commons_.timetable.tick() - last_run_));
}

void RunningMatch::send(Member& member, Time now) {
    ConnectionOutbox outbox(commons_, member, now);
    match_.send(member.viewer, outbox);
}

std::shared_ptr<ResultSheet> RunningMatch::finish() {
    ++commons_.matches_finished;
    count_bots(0);
    return scorecard_.finish(state());
}

RunningMatch::Sitter RunningMatch::sitter_at(const Seating::Place& place) {
    if (!place.person) return {.key = {}, .bot = place.bot};
    const Member& member = *place.person->member;
    return {place.person->id, member.player.key, false, place.person->idle || member.client == nullptr};
}

void RunningMatch::replace(Seat seat, const Sitter& next) {
    if (sitters_[seat].is_someone()) match_.command(seat, SeatCommand::leave);
    if (next.is_someone()) {
        const bool returns = next.person != nobody && leavers_.contains(next.key);
        match_.command(seat, returns ? SeatCommand::rejoin : SeatCommand::join);
    }
    match_.set_bot(seat, next.bot ? std::optional(bot_skill_) : std::nullopt);
    sitters_[seat].away = false;
}

void RunningMatch::count_bots(int count) {
    commons_.bots_playing += count - std::exchange(bot_count_, count);
}

}  // namespace gobblenet::rooms
