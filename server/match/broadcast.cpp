#include "server/match/broadcast.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "common/net/datagram.hpp"

namespace gobblenet::match {
namespace {

// The longest that a player goes without an advance. Clients freeze after a silence several times as long.
constexpr Beat quiet_interval = 12;
constexpr Beat quiet_interval_on_lossy_link = 6;

// A longer advance comes from a busy match, whose next news will repeat it soon. Doubling those would fill a slow link.
constexpr std::size_t longest_repeat = 96;

// How many ticks ahead of the server such a client draws.
constexpr Tick lead_on_good_link = 3;

constexpr Beat timing_interval = 6;
constexpr Beat checksum_interval = ticks_per_second;
constexpr std::size_t upcoming_in_advance = 4;  // For each seat.

// A client whose inputs come late, or this many ticks early, must hear of it soon.
constexpr int wasteful_margin = 12;

bool needs_timing_report(const InputReceipts& receipts, Beat beat) {
    return receipts.tightest && beat >= receipts.next_timing &&
           (receipts.tightest->margin < 0 || receipts.tightest->margin > wasteful_margin);
}

}  // namespace

Broadcast::Broadcast(int match, int snapshot_rate, const Views& views)
    : views_(views), snapshot_rate_(snapshot_rate), feeds_{Feed(match), Feed(match), Feed(match)} {}

void Broadcast::tick(bool paused) {
    paused_ = paused;
    ++beat_;
    snapshot_credit_ += snapshot_rate_;
    snapshot_is_due_ = snapshot_credit_ >= ticks_per_second;
    if (!snapshot_is_due_) return;
    snapshot_credit_ -= ticks_per_second;
    ++number_;
}

Tick Broadcast::ticks_to_snapshot() const {
    return (ticks_per_second - snapshot_credit_ - 1) / snapshot_rate_ + 1;
}

void Broadcast::acknowledge(Viewer& viewer, const pb::Input& input) const {
    ViewerProgress& progress = viewer.progress_;
    progress.confirmed.reset();
    progress.max_base_age = std::min<std::uint32_t>(input.max_base_age(), max_base_age);
    if (input.acknowledged() > number_) return;
    progress.acknowledged = std::max(progress.acknowledged, input.acknowledged());
    // Until it has a snapshot of its view, the client's state is of another.
    if (!input.has_lead() || !progress.view || input.acknowledged() < progress.view_since) return;
    const std::int64_t confirmed = std::int64_t{input.tick()} - input.lead();
    if (confirmed >= 0 && confirmed <= views_.state(View::full).tick) progress.confirmed = static_cast<Tick>(confirmed);
}

void Broadcast::send(Viewer& viewer, View view, MatchOutbox& outbox) {
    ViewerProgress& progress = viewer.progress_;
    if (progress.view != view) {
        progress.view = view;
        progress.view_since = number_;
        progress.confirmed.reset();
    }
    const bool advances = can_advance(viewer, view);
    if (advances && !is_advance_due(viewer, view)) return;
    const LinkState link = outbox.link();
    if (!advances || !send_advance(viewer, view, link, outbox)) send_snapshot(progress, view, link, outbox);
}

void Broadcast::relay(Viewer& viewer, View view, MatchOutbox& outbox) const {
    if (can_advance(viewer, view) && is_advance_due(viewer, view)) send_advance(viewer, view, outbox.link(), outbox);
}

bool Broadcast::can_advance(const Viewer& viewer, View view) const {
    const ViewerProgress& progress = viewer.progress_;
    return progress.confirmed && progress.view == view && viewer.is_seated() &&
           views_.state(view).tick - *progress.confirmed <= longest_advance;
}

bool Broadcast::is_advance_due(const Viewer& viewer, View view) const {
    const ViewerProgress& progress = viewer.progress_;
    return beat_ >= progress.next_advance || has_news_for(viewer, view) ||
           needs_timing_report(progress.receipts, beat_);
}

// Over a good link, a change that cannot show yet waits to share a packet with other news.
bool Broadcast::has_news_for(const Viewer& viewer, View view) const {
    const Tick horizon = viewer.progress_.has_good_link
                             ? views_.state(view).tick + ticks_to_snapshot() + lead_on_good_link
                             : std::numeric_limits<Tick>::max();
    return views_.log(view).has_news_since(viewer.progress_.news_told, viewer.seats_, horizon);
}

// False if it would not fit in a payload.
bool Broadcast::send_advance(Viewer& viewer, View view, const LinkState& link, MatchOutbox& outbox) const {
    if (!link.has_room) return true;
    static thread_local pb::Snapshot message;
    static thread_local std::vector<JoystickChange> upcoming;
    static thread_local std::string payload;
    ViewerProgress& progress = viewer.progress_;
    const State& state = views_.state(view);
    const ViewLog& log = views_.log(view);
    const Tick start = *progress.confirmed;

    message.Clear();
    pb::Advance& advance = *message.mutable_advance();
    advance.set_tick(state.tick);
    advance.set_span(state.tick - start);
    log.write(start, advance);
    upcoming.clear();
    views_.list_upcoming(view, upcoming_in_advance, upcoming);
    for (const JoystickChange& change : upcoming) advance.add_changes(pack_change(change, start));
    if (paused_) advance.set_paused(true);
    if (advance.ByteSizeLong() + room_for_receipts > max_payload_size) return false;
    if (beat_ >= progress.next_checksum) {
        advance.set_checksum(checksum_of(state));
        progress.next_checksum = beat_ + checksum_interval;
    }
    write_receipts(progress.receipts, message);
    std::ignore = message.SerializeToString(&payload);
    outbox.send_update(payload);

    // Each advance repeats what is not yet acknowledged. News that must not wait for the next is sent twice.
    const bool guards_against_loss = link.is_lossy && payload.size() <= longest_repeat && has_news_for(viewer, view);
    const bool repeats = log.has_outcome_since(progress.news_told) || guards_against_loss;
    const Beat quiet = link.is_lossy ? quiet_interval_on_lossy_link : quiet_interval;
    progress.next_advance = beat_ + (repeats ? 1 : quiet);
    progress.news_told = log.news_count();
    progress.has_good_link = link.is_near && !link.is_lossy;
    return true;
}

// Protobuf messages merge when joined, so the recipient's own fields go on the end of the shared bytes.
void Broadcast::send_snapshot(ViewerProgress& progress, View view, const LinkState& link, MatchOutbox& outbox) {
    static thread_local pb::Snapshot receipts;
    static thread_local std::string payload;
    const std::uint32_t oldest = std::max(progress.view_since, number_ - std::min(number_, progress.max_base_age));
    const std::uint32_t base = progress.acknowledged >= oldest ? progress.acknowledged : 0;
    Feed& feed = current_feed(view);
    feed.keep_from(std::max(base, oldest));
    if (!link.has_room) return;
    for (const std::string& shared : feed.encoded(base)) {
        payload = shared;
        if (progress.receipts.tightest || progress.receipts.owes_count) {
            receipts.Clear();
            write_receipts(progress.receipts, receipts);
            std::ignore = receipts.AppendToString(&payload);
        }
        outbox.send_update(payload);
    }
}

void Broadcast::write_receipts(InputReceipts& receipts, pb::Snapshot& message) const {
    if (receipts.tightest && beat_ >= receipts.next_timing) {
        message.set_input_sequence(receipts.tightest->sequence);
        message.set_input_margin(receipts.tightest->margin);
        receipts.tightest.reset();
        receipts.next_timing = beat_ + timing_interval;
    }
    if (std::exchange(receipts.owes_count, false)) message.set_changes_received(receipts.changes_received);
}

// A view's snapshot is taken when its first viewer needs it.
Feed& Broadcast::current_feed(View view) {
    Feed& feed = feeds_[static_cast<int>(view)];
    if (feed.newest_number() == number_) return feed;
    Snapshot& snapshot = feed.add(number_);
    snapshot.paused = paused_;
    snapshot.team_view = view == View::team;
    snapshot.state = views_.state(view);
    snapshot.upcoming.clear();
    views_.list_upcoming(view, 1, snapshot.upcoming);
    return feed;
}

}  // namespace gobblenet::match
