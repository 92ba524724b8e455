#include "client/sync/interpolator.hpp"

#include <algorithm>

#include "client/sync/blend.hpp"

namespace gobblenet {
namespace {

constexpr double first_buffer_ticks = 4;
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
        clock_.start(tick - first_buffer_ticks, now);
        if (!scenes_.empty()) scenes_.pop_back();
    } else {
        // Until this moment there was nothing to show beyond the previous snapshot.
        clock_.observe(tick_of(scenes_.back()), now, now);
    }
    scenes_.push_back(std::move(scene));
    while (tick_of(scenes_.front()) < tick - longest_buffer) scenes_.pop_front();
}

const Scene& Interpolator::show(Time now, Frame& frame) {
    shown_tick_ = std::clamp<double>(std::max(shown_tick_, clock_.tick_at(now)), tick_of(scenes_.front()),
                                     tick_of(scenes_.back()));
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

}  // namespace gobblenet
