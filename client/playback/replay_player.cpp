#include "client/playback/replay_player.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "client/sync/blend.hpp"

namespace gobblenet::playback {
namespace {

// A client's recording has a longer gap where it lost its connection. Actors jump across that.
constexpr Tick longest_blend = ticks_per_second / 2;

Tick snapshot_tick(const Snapshot& snapshot) {
    return snapshot.state.tick;
}

}  // namespace

ReplayPlayer::ReplayPlayer(Replay replay)
    : replay_(std::move(replay)),
      rules_(make_rules(replay_.info().settings)),
      loaded_{{0, replay_.chunk(0)}},
      playable_chunks_(replay_.chunk_count()),
      length_(replay_.last_tick() - replay_.first_tick()),
      flaw_(replay_.flaw()) {}

void ReplayPlayer::change_speed(int notches) {
    speed_index_ = std::clamp(speed_index_ + notches, 0, static_cast<int>(replay_speeds.size()) - 1);
}

void ReplayPlayer::step(int ticks) {
    paused_ = true;
    position_ = std::clamp<double>(std::round(position_) + ticks, 0, length_);
    has_jumped_ = has_jumped_ || ticks < 0;
}

void ReplayPlayer::seek(double position) {
    position_ = std::clamp<double>(position, 0, length_);
    has_jumped_ = true;
}

// Null past the end. A chunk that turns out to be invalid becomes the end.
ReplayChunk* ReplayPlayer::load(int index) {
    if (index >= playable_chunks_) return nullptr;
    if (const auto known = loaded_.find(index); known != loaded_.end()) return &known->second;
    try {
        return &loaded_.emplace(index, replay_.chunk(index)).first->second;
    } catch (const ReplayError&) {
        playable_chunks_ = index;
        length_ = replay_.last_tick_of(index - 1) - replay_.first_tick();
        position_ = std::min<double>(position_, length_);
        flaw_ = flaw_text(Wholeness::damaged, length_);
        return nullptr;
    }
}

sync::Frame ReplayPlayer::frame(Time now) {
    const std::chrono::duration<double> elapsed = now - std::exchange(last_frame_, now).value_or(now);
    if (!paused_) position_ = std::min<double>(position_ + elapsed.count() * ticks_per_second * speed(), length_);

    int index = replay_.chunk_at(replay_.first_tick() + static_cast<Tick>(position_));
    std::erase_if(loaded_, [&](const auto& entry) { return std::abs(entry.first - index) > 1; });
    while (load(index) == nullptr) --index;
    ReplayChunk& chunk = *load(index);

    sync::Frame frame;
    frame.tick = replay_.first_tick() + position_;
    const auto after = std::ranges::upper_bound(chunk.snapshots, static_cast<Tick>(frame.tick), {}, snapshot_tick);
    const Snapshot& shown = *std::prev(after);
    const State* next = &shown.state;
    if (after != chunk.snapshots.end()) {
        next = &after->state;
    } else if (const ReplayChunk* following = load(index + 1)) {
        next = &following->snapshots.front().state;
    }
    const Tick gap = next->tick - shown.state.tick;
    const double fraction = gap > 0 && gap <= longest_blend ? (frame.tick - shown.state.tick) / gap : 0;

    frame.match = 1;
    // The view takes another pointer for another maze, and paints its walls again.
    if (!last_maze_ || (chunk.maze != last_maze_ && *chunk.maze != *last_maze_)) last_maze_ = chunk.maze;
    frame.maze = chunk.maze = last_maze_;
    frame.roster = chunk.roster;
    frame.rules = rules_;
    frame.state = shown.state;
    frame.positions = sync::blend_positions(*chunk.maze, shown.state, *next, fraction);
    frame.limited_sight = shown.team_view && shown.state.phase != Phase::over;
    frame.paused = paused_;
    if (has_jumped_) events_ = {};
    events_.report(shown, frame);
    if (std::exchange(has_jumped_, false)) frame.events.clear();
    return frame;
}

}  // namespace gobblenet::playback
