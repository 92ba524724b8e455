#include "server/match/view_log.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::match {
namespace {

// A viewer is seldom more than a few entries behind, so the search starts at the end.
template <typename Entries>
auto first_after(const Entries& entries, Tick tick) {
    return std::find_if(entries.rbegin(), entries.rend(), [&](const auto& entry) { return entry.tick <= tick; }).base();
}

}  // namespace

void ViewLog::foretell(const JoystickChange& change, Tick effect, Tick now) {
    SeatNews& news = seats_[change.seat];
    // Some viewer may not have been told the seat's last change yet.
    news = {++news_count_, news.first_effect > now ? std::min(news.first_effect, effect) : effect, change.tick};
}

void ViewLog::add_change(const JoystickChange& change) {
    changes_.push_back(change);
    SeatNews& news = seats_[change.seat];
    if (change.tick > news.foretold_through) news = {++news_count_, change.tick, change.tick};
}

void ViewLog::add_correction(Tick tick, std::string correction) {
    corrections_.push_back({tick, std::move(correction)});
    last_correction_ = ++news_count_;
}

void ViewLog::forget_through(Tick tick) {
    while (!changes_.empty() && changes_.front().tick <= tick) changes_.pop_front();
    while (!corrections_.empty() && corrections_.front().tick <= tick) corrections_.pop_front();
}

bool ViewLog::has_news_since(NewsCount count, std::span<const Seat> own_seats, Tick horizon) const {
    if (count == news_count_) return false;
    if (std::max(last_outcome_, last_correction_) > count) return true;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const bool is_news = seats_[seat].last_change > count && seats_[seat].first_effect <= horizon;
        if (is_news && std::ranges::find(own_seats, seat) == own_seats.end()) return true;
    }
    return false;
}

void ViewLog::write(Tick start, pb::Advance& advance) const {
    std::for_each(first_after(changes_, start), changes_.end(),
                  [&](const JoystickChange& change) { advance.add_changes(pack_change(change, start)); });
    std::for_each(first_after(corrections_, start), corrections_.end(), [&](const Correction& correction) {
        pb::Advance::Correction& message = *advance.add_corrections();
        message.set_after(correction.tick - start);
        message.set_delta(correction.delta);
    });
}

}  // namespace gobblenet::match
