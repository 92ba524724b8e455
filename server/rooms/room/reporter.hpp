// Keeps a room's members told of its state and results. It finds what has changed by comparing, so nothing else has to
// remember to say so. Delayed spectators are told nothing of the match's end before their stream shows it.
#pragma once

#include <string>

#include "server/rooms/room/ballot.hpp"
#include "server/rooms/room/match_cycle.hpp"

namespace gobblenet::rooms {

class Reporter {
public:
    Reporter(const Members& members, const MatchCycle& cycle, const Ballot& ballot, const Messenger& messenger)
        : members_(members), cycle_(cycle), ballot_(ballot), messenger_(messenger) {}

    void report(const RoomSummary& room, Time now);
    Time next_report() const { return next_report_; }  // Time::max() if everyone has been told everything.

    void measure_ping(Member& member) const;

private:
    void review_pings(Time now);
    RoomInfo describe(const RoomSummary& room) const;
    void note_change(RoomInfo info);
    void send_state(Member& member, Time now) const;
    void send_cup(Member& member) const;
    void send_results(Member& member, const ResultSheet& sheet) const;

    const Members& members_;
    const MatchCycle& cycle_;
    const Ballot& ballot_;
    const Messenger& messenger_;

    RoomInfo info_;  // The part that is the same for all.
    std::size_t queue_length_ = 0;
    int version_ = 0;
    Time last_report_;
    Time next_report_ = Time::max();
    Time next_ping_review_;
};

}  // namespace gobblenet::rooms
