// A Match and the MatchSyncs that watch it, in virtual time, with no transport or room between them.
#pragma once

#include <deque>
#include <functional>
#include <list>
#include <vector>

#include "client/sync/match_sync.hpp"
#include "server/match/match.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

match::MatchPlan plan_for(const GameSettings& settings, SeatSet players);

class MatchRig {
public:
    struct Client : match::MatchOutbox {
        Client(MatchRig& its_rig, const LinkQuality& quality)
            : rig(its_rig), up(quality, 1), down(quality, 2), link(quality) {}
        void send_reliable(const pb::MatchMessage& message) override { sync.receive_message(message); }
        void send_update(std::string_view payload) override;

        MatchRig& rig;
        LossyLink up;
        LossyLink down;
        LinkQuality link;
        match::Viewer viewer;
        sync::MatchSync sync;
        std::vector<std::string> updates;
        std::vector<std::string> inputs;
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
    std::list<Client> clients_;
    std::int64_t frames_ = 0;
};

}  // namespace gobblenet
