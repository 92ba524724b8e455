#include "client/playback/lookahead.hpp"

#include <utility>

namespace gobblenet::playback {
namespace {

constexpr std::chrono::seconds hold{2};

}  // namespace

sync::Frame Lookahead::delay(sync::Frame frame, Time now) {
    if (!held_.empty() && held_.back().frame.match != frame.match) *this = {};
    frame.delay += static_cast<Tick>(hold.count()) * ticks_per_second;
    coming_.insert(coming_.end(), frame.events.begin(), frame.events.end());
    held_.push_back({now + hold, std::move(frame)});

    std::vector<Event> events = std::exchange(held_.front().frame.events, {});
    int dots_eaten = std::exchange(held_.front().frame.dots_eaten, 0);
    while (held_.size() > 1 && held_[1].due <= now) {
        held_.pop_front();
        for (const Event& event : std::exchange(held_.front().frame.events, {})) events.push_back(event);
        dots_eaten += std::exchange(held_.front().frame.dots_eaten, 0);
    }
    coming_.erase(coming_.begin(), coming_.begin() + std::ssize(events));
    sync::Frame shown = held_.front().frame;
    shown.events = std::move(events);
    shown.dots_eaten = dots_eaten;
    return shown;
}

}  // namespace gobblenet::playback
