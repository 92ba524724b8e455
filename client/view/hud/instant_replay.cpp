#include "client/view/hud/instant_replay.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/scene.hpp"

namespace gobblenet::view {
namespace {

constexpr double ticks_before_catch = 80;
constexpr double ticks_after_catch = 30;
constexpr double replay_speed = 0.5;
constexpr double replay_length = (ticks_before_catch + ticks_after_catch) / replay_speed;
// In a crowded match catches outrun their replays, and old ones are dropped.
constexpr std::size_t most_clips = 4;

}  // namespace

void InstantReplay::record(const sync::Frame& frame, double tick, std::span<const Event> recent) {
    if (past_.empty() || tick >= past_.back().tick + replay_speed) {
        past_.push_back(frame);
        past_.back().tick = tick;
    }
    while (past_.front().tick < tick - ticks_before_catch - ticks_after_catch) past_.pop_front();

    for (const Event& event : recent.last(std::min(recent.size(), frame.events.size()))) {
        if (is_catch(event)) catches_.push_back(event);
    }
    if (!clips_.empty() && tick >= showing_since_ + replay_length) {
        clips_.pop_front();
        showing_since_ = tick;
    }
    for (; !catches_.empty() && tick >= catches_.front().tick + ticks_after_catch; catches_.pop_front()) {
        if (clips_.empty()) showing_since_ = tick;
        if (clips_.size() == most_clips) clips_.erase(clips_.begin() + 1);
        Clip clip{catches_.front(), {past_.begin(), past_.end()}, {recent.begin(), recent.end()}};
        clips_.push_back(std::move(clip));
    }
}

std::optional<InstantReplay::Shot> InstantReplay::shot(double tick) const {
    if (clips_.empty()) return std::nullopt;
    const Clip& clip = clips_.front();
    const double share = std::clamp((tick - showing_since_) / replay_length, 0.0, 1.0);
    const double wanted = std::lerp(clip.frames.front().tick, clip.frames.back().tick, share);
    return Shot{*std::ranges::lower_bound(clip.frames, wanted, {}, &sync::Frame::tick), clip.the_catch, clip.events,
                static_cast<float>(share)};
}

}  // namespace gobblenet::view
