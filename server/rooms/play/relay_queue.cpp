#include "server/rooms/play/relay_queue.hpp"

#include <algorithm>

#include "server/rooms/play/live_match.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds urgency_length{2};

}  // namespace

void RelayQueue::relay(Time now) {
    std::ranges::sort(matches_);
    matches_.erase(std::ranges::unique(matches_).begin(), matches_.end());
    for (LiveMatch* match : matches_) match->relay(now);
    matches_.clear();
}

void RelayQueue::note_distant_player(Time now) {
    urgent_until_ = now + urgency_length;
}

}  // namespace gobblenet::rooms
