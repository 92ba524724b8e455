#include "client/playback/timeline.hpp"

#include <algorithm>
#include <utility>

#include "common/replay/record.hpp"

namespace gobblenet::playback {
namespace {

constexpr Tick reel_length = 30 * ticks_per_second;
constexpr Tick build_up = 3 * ticks_per_second;
constexpr Tick follow_through = ticks_per_second;

std::optional<MarkKind> mark_for(EventKind kind) {
    using enum EventKind;
    if (kind == runner_caught || kind == runner_eaten || kind == lost_in_storm) return MarkKind::capture;
    if (kind == round_won || kind == level_cleared || kind == match_over) return MarkKind::win;
    return kind == became_runner ? std::optional(MarkKind::swap) : std::nullopt;
}

int excitement_of(const Event& event) {
    switch (event.kind) {
        case EventKind::match_over:
            return 1'000;
        case EventKind::round_won:
        case EventKind::level_cleared:
            return 12;
        case EventKind::runner_eaten:
            return 10;
        case EventKind::runner_caught:
        case EventKind::shield_broke:
            return 8;
        case EventKind::ghost_eaten:
            return 2 + event.value / 200;
        case EventKind::lost_in_storm:
        case EventKind::fruit_eaten:
            return 2;
        default:
            return 0;
    }
}

}  // namespace

void Timeline::read(const Replay& replay, int chunks) try {
    first_tick_ = replay.first_tick();
    for (; chunks > 0 && !is_whole_; --chunks) {
        for (const Snapshot& snapshot : replay.chunk(chunks_read_).snapshots) {
            // The ghosts' view numbers its events apart.
            const EventRing& ring = snapshot.state.events;
            if (std::exchange(was_team_view_, snapshot.team_view) != snapshot.team_view) events_read_.reset();
            ring.for_each_since(events_read_.value_or(0), [&](const Event& event) {
                if (event.tick <= snapshot.state.tick && (events_read_ || event.tick > last_tick_)) add(event);
            });
            events_read_ = ring.count;
            last_tick_ = snapshot.state.tick;
        }
        is_whole_ = ++chunks_read_ == replay.chunk_count();
    }
} catch (const ReplayError&) {
    is_whole_ = true;
}

void Timeline::add(const Event& event) {
    if (event.tick < first_tick_ || (!events_.empty() && event.tick < events_.back().tick)) return;
    events_.push_back(event);
    const std::optional<MarkKind> kind = mark_for(event.kind);
    if (!kind) return;
    if (marks_.empty() || marks_.back().tick != event.tick) marks_.push_back({event.tick, *kind, event.seat});
    marks_.back().kind = std::max(marks_.back().kind, *kind);
}

std::span<const Event> Timeline::events_after(Tick tick, Tick within) const {
    return {std::ranges::upper_bound(events_, tick, {}, &Event::tick),
            std::ranges::upper_bound(events_, tick + within, {}, &Event::tick)};
}

std::vector<Highlight> Timeline::highlights() const {
    struct Candidate {
        Highlight stretch;
        int excitement = 0;
    };
    std::vector<Candidate> candidates;
    for (const Event& climax : events_) {
        if (excitement_of(climax) == 0) continue;
        Candidate& candidate = candidates.emplace_back();
        candidate.stretch = {std::max(first_tick_, climax.tick - build_up),
                             std::min(last_tick_, climax.tick + follow_through)};
        for (const Event& event : events_after(climax.tick - build_up, build_up))
            candidate.excitement += excitement_of(event);
    }
    std::ranges::sort(candidates, {},
                      [](const Candidate& each) { return std::pair(-each.excitement, -each.stretch.to); });

    std::vector<Highlight> reel;
    Tick length = 0;
    for (const auto& [stretch, excitement] : candidates) {
        const auto overlaps = [from = stretch.from, to = stretch.to](Highlight other) {
            return from < other.to && other.from < to;
        };
        if (length + stretch.to - stretch.from > reel_length || std::ranges::any_of(reel, overlaps)) continue;
        reel.push_back(stretch);
        length += stretch.to - stretch.from;
    }
    std::ranges::sort(reel, {}, &Highlight::from);
    return reel;
}

}  // namespace gobblenet::playback
