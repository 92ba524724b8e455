#include "client/sync/interpolator.hpp"

#include <algorithm>
#include <utility>

#include "client/sync/blend.hpp"

namespace gobblenet::sync {
namespace {

constexpr double first_buffer_ticks = 4;
constexpr double hurry = 1.25;
constexpr double longest_hurry = 15;
constexpr Tick longest_buffer = ticks_per_second;

Tick tick_of(const std::shared_ptr<const Scene>& scene) {
    return scene->snapshot.state.tick;
}

}  // namespace

void Interpolator::add(std::shared_ptr<const Scene> scene, Time now) {
    const Tick tick = tick_of(scene);
    // The owner has switched the delay on or off, or the link was gone.
    if (!scenes_.empty() && (tick < tick_of(scenes_.back()) || tick > tick_of(scenes_.back()) + longest_buffer)) {
        scenes_.clear();
    }
    if (scenes_.empty()) shown_tick_ = tick;
    if (scenes_.empty() || tick == tick_of(scenes_.back())) {
        // While the match stands still, the picture runs right up to it.
        clock_.start(tick - (scenes_.empty() ? first_buffer_ticks : 0), now);
        if (!scenes_.empty()) scenes_.pop_back();
    } else {
        // Until this moment there was nothing to show beyond the previous snapshot.
        clock_.observe(tick_of(scenes_.back()), now, now);
    }
    scenes_.push_back(std::move(scene));
    while (tick_of(scenes_.front()) < tick - longest_buffer) scenes_.pop_front();
}

const Scene& Interpolator::show(Time now, Frame& frame) {
    // After waiting for a late snapshot, the picture hurries a little rather than skip.
    const double clock = clock_.tick_at(now);
    const double step = std::max(0.0, clock - std::exchange(last_clock_, clock));
    const double wanted = clock - shown_tick_ > longest_hurry ? clock : std::min(clock, shown_tick_ + step * hurry);
    shown_tick_ = std::clamp<double>(std::max(shown_tick_, wanted), tick_of(scenes_.front()), tick_of(scenes_.back()));
    while (scenes_.size() > 1 && tick_of(scenes_[1]) <= shown_tick_) scenes_.pop_front();
    const Scene& scene = *scenes_.front();
    const State& from = scene.snapshot.state;
    const State& to = scenes_[scenes_.size() > 1 ? 1 : 0]->snapshot.state;
    frame.state = from;
    frame.tick = shown_tick_;
    frame.positions =
        blend_positions(*scene.maze, from, to, (shown_tick_ - from.tick) / std::max(1, to.tick - from.tick));
    return scene;
}

}  // namespace gobblenet::sync
