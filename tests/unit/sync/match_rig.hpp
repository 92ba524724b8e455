// A Match and the MatchSyncs that watch it, in virtual time, with no transport or room between them.
#pragma once

#include <deque>
#include <functional>
#include <list>
#include <vector>

#include "client/sync/match_sync.hpp"
#include "proto/snapshot.pb.h"
#include "server/match/match.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

match::MatchPlan plan_for(const GameSettings& settings, SeatSet players);

pb::Snapshot parsed(const std::string& payload);

class MatchRig {
public:
    struct Client : match::MatchOutbox {
        Client(MatchRig& its_rig, const LinkQuality& quality, std::uint64_t seed)
            : rig(its_rig),
              up(quality, seed),
              down(quality, seed + 1),
              round_trip(quality.round_trip),
              state{.is_lossy = quality.loss_percent > 0} {}
        void send_reliable(const pb::MatchMessage& message) override { sync.receive_message(message); }
        void send_update(std::string_view payload) override;
        match::LinkState link() const override { return state; }

        MatchRig& rig;
        LossyLink up;
        LossyLink down;
        Duration round_trip;
        match::LinkState state;
        match::Viewer viewer;
        sync::MatchSync sync;
        std::vector<std::string> updates;
        std::vector<std::string> inputs;
        std::uint64_t newest_up = 0;
        std::uint64_t newest_down = 0;
    };

    // The display's; four to a tick.
    static constexpr Duration frame_length = Duration(std::chrono::seconds(1)) / (4 * ticks_per_second);

    explicit MatchRig(const match::MatchPlan& plan) : match(plan) {}

    Client& add(Seat seat, const LinkQuality& quality = lan_link);

    void run_frame();
    void run_ticks(Tick ticks);

    // Shows `watch` each of this client's frames until it returns true. False if that takes more than `limit`.
    bool watch_until(Client& client, const std::function<bool(const sync::Frame&)>& watch, Tick limit = 3'600);

    match::Match match;
    Time now{std::chrono::hours(1)};
    bool server_is_stalled = false;

private:
    void run_server();

    std::list<Client> clients_;
    std::int64_t frames_ = 0;
    std::uint64_t payloads_ = 0;
};

}  // namespace gobblenet
