// A room's match while it runs or is shown. It joins the Match to the server's ticks, the room's seats and its viewers.
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "server/rooms/play/match_planner.hpp"
#include "server/rooms/play/match_scheduler.hpp"
#include "server/rooms/play/scorecard.hpp"

namespace gobblenet::rooms {

class LiveMatch {
public:
    struct Recipient {
        ConnectionId connection = 0;
        std::shared_ptr<match::Viewer> viewer;
    };

    LiveMatch(const PlannedMatch& planned, const Occupants& occupants, std::string_view room, int viewers,
              const Services& services, MatchScheduler& scheduler, ServerEndpoint& endpoint);
    ~LiveMatch();
    LiveMatch(const LiveMatch&) = delete;
    LiveMatch& operator=(const LiveMatch&) = delete;

    // Tells the match who has come, gone, or been handed to the AI.
    void set_occupants(const Occupants& occupants);
    // Everyone who is shown the match from now on.
    void set_recipients(std::vector<Recipient> recipients) { recipients_ = std::move(recipients); }

    // Returns whether it moved a joystick.
    bool receive_input(match::Viewer& viewer, std::string_view payload);
    // Passes the joystick changes on to the other players.
    void relay(Time now);

    // Unless a player is distant, a match's ticks wait for its next snapshot and then run together, while its memory is
    // in the cache. This runs all that are due, and returns whether it sent a snapshot.
    bool tick(Time now);
    ServerTick next_snapshot() const { return next_snapshot_; }

    // Nobody takes or leaves a seat after this. The match can still be shown.
    std::shared_ptr<ResultSheet> finish();

    match::Match& match() { return match_; }
    Scorecard& scorecard() { return scorecard_; }
    const Occupants& occupants() const { return occupants_; }
    const State& state() const { return match_.state(); }
    int bot_count() const { return bot_count_; }

private:
    template <typename Visitor>
    void for_each_viewer(Time now, Visitor visit);
    void replace(Seat seat, const Occupant& next);
    void look_for_distant_players(Time now);
    void count_bots(int count);

    MatchScheduler& scheduler_;
    ServerEndpoint& endpoint_;
    match::Match match_;
    ServerTick last_run_;
    ServerTick next_snapshot_;
    std::vector<Recipient> recipients_;
    std::unique_ptr<MatchRecorder> recorder_;
    Scorecard scorecard_;
    Occupants occupants_;
    Roster roster_;
    std::set<PublicKey> leavers_;
    bool has_distant_player_ = false;
    Time next_look_;
    int bot_count_ = 0;
    int lane_;
    int lane_load_;
};

}  // namespace gobblenet::rooms
