#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "server/match/feed.hpp"
#include "server/match/match.hpp"
#include "server/match/views.hpp"

namespace gobblenet::match {

// A match's unreliable payloads: what each viewer is sent, and when.
//
// A player whose client runs `step` gets an advance when there is news, and otherwise a few a second. Everyone else
// gets each snapshot. Both build on what the viewer has acknowledged, so a payload may be lost or skipped.
class Broadcast {
public:
    Broadcast(int match, int snapshot_rate, const Views& views);

    // After each tick of the match, paused or not.
    void tick(bool paused);
    bool snapshot_is_due() const { return snapshot_is_due_; }
    Tick ticks_to_snapshot() const;

    // Notes what an input says that the client has.
    void acknowledge(Viewer& viewer, const pb::Input& input) const;

    // On a tick that has a snapshot.
    void send(Viewer& viewer, View view, MatchOutbox& outbox);
    // At any time. It sends only advances.
    void relay(Viewer& viewer, View view, MatchOutbox& outbox) const;

private:
    bool can_advance(const Viewer& viewer, View view) const;
    bool is_advance_due(const Viewer& viewer, View view) const;
    bool has_news_for(const Viewer& viewer, View view) const;
    bool send_advance(Viewer& viewer, View view, const LinkState& link, MatchOutbox& outbox) const;
    void send_snapshot(ViewerProgress& progress, View view, const LinkState& link, MatchOutbox& outbox);
    void write_receipts(InputReceipts& receipts, pb::Snapshot& message) const;
    Feed& current_feed(View view);

    const Views& views_;
    int snapshot_rate_;
    int snapshot_credit_ = ticks_per_second - 1;  // The first tick sends.
    bool snapshot_is_due_ = false;
    bool paused_ = false;
    std::uint32_t number_ = 0;
    Beat beat_ = 0;
    std::array<Feed, 3> feeds_;
};

}  // namespace gobblenet::match
