#include "client/view/hud/instant_replay.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/hud/hud.hpp"
#include "client/view/playfield/board.hpp"

namespace gobblenet::view {
namespace {

constexpr double ticks_before_catch = 80;
constexpr double ticks_after_catch = 30;
constexpr double ticks_kept = 5 * ticks_per_second;
constexpr double replay_speed = 0.5;
// In a crowded match catches outrun their replays, and old ones are dropped.
constexpr std::size_t most_clips = 4;

// Whom to follow through a stretch of play: the winner if it is over, else the best-placed runner.
Seat hero_of(const sync::Frame& frame) {
    if (frame.state.phase == Phase::over && !frame.state.winners.empty()) return *frame.state.winners.begin();
    for (const Seat seat : standings_of(frame)) {
        if (frame.state.actors[seat].role == Role::runner && is_on_stage(frame.state.actors[seat])) return seat;
    }
    return no_seat;
}

// Lifts the darkness from a frame of the ghosts' view, and puts the winner on their path if they were hidden.
sync::Frame with_winner(sync::Frame frame, const WinningMoment& moment) {
    frame.limited_sight = false;
    const double points_left = std::max(0.0, moment.tick - frame.tick) / WinningMoment::ticks_between_points;
    const double along = static_cast<double>(moment.path.size()) - 1 - points_left;
    if (along < 0) return frame;
    const auto passed = static_cast<std::size_t>(along);
    for (const Pixel point : std::span(moment.path).first(passed + 1)) frame.state.dots.erase(tile_of(point));
    Actor& winner = frame.state.actors[moment.seat];
    if (!winner.unknown) return frame;

    const Pixel from = moment.path[passed];
    const Pixel way = frame.maze->offset(from, moment.path[std::min(passed + 1, moment.path.size() - 1)]);
    const Vec place = Vec::of(from.x, from.y) + Vec::of(way.x, way.y) * static_cast<float>(along - std::floor(along));
    const auto progress_towards = [&](Direction heading) { return way.x * step_x(heading) + way.y * step_y(heading); };
    frame.positions[moment.seat] = {place.x, place.y};
    winner.unknown = false;
    winner.status = Status::roaming;
    winner.position = from;
    winner.heading = std::ranges::max(all_directions, {}, progress_towards);
    return frame;
}

}  // namespace

double InstantReplay::Clip::ticks_to_show() const {
    return std::max(1.0, frames.back()->tick - frames.front()->tick) / replay_speed;
}

InstantReplay::Shot InstantReplay::Clip::shot_after(double ticks) const {
    const double share = std::clamp(ticks / ticks_to_show(), 0.0, 1.0);
    const double wanted = std::lerp(frames.front()->tick, frames.back()->tick, share);
    const sync::Frame& frame = **std::ranges::lower_bound(frames, wanted, {}, &sync::Frame::tick);
    Vec centre = bounds_of(*frame.maze).centre();
    if (the_catch) centre = drawn_at(the_catch->position);
    const bool is_caught = the_catch && frame.tick >= the_catch->tick;
    if (!is_caught && subject != no_seat && is_on_stage(frame.state.actors[subject])) centre = place_of(frame, subject);
    return {frame, events, caption, centre, static_cast<float>(share)};
}

std::shared_ptr<const InstantReplay::Clip> InstantReplay::cut_clip(double ticks,
                                                                   const std::optional<Event>& the_catch) const {
    const sync::Frame& last = *past_.back();
    const auto first = std::ranges::lower_bound(past_, last.tick - ticks, {}, &sync::Frame::tick);
    return std::make_shared<const Clip>(Clip{{first, past_.end()},
                                             events_,
                                             the_catch,
                                             the_catch ? the_catch->seat : hero_of(last),
                                             the_catch ? describe_event(last, *the_catch) : ""});
}

void InstantReplay::record(const sync::Frame& frame, double tick, std::span<const Event> recent) {
    if (!past_.empty() && past_.back()->maze != frame.maze) *this = {};  // Only the present maze can be drawn.
    // The end of a match is kept for as long as its results are shown.
    const bool has_ended = frame.state.phase == Phase::over && tick > frame.state.phase_since + 2 * ticks_after_catch;
    if (past_.empty() || (!has_ended && tick >= past_.back()->tick + replay_speed)) {
        const auto kept = std::make_shared<sync::Frame>(frame);
        kept->tick = tick;
        past_.push_back(kept);
        events_.assign(recent.begin(), recent.end());
    }
    while (past_.front()->tick < past_.back()->tick - ticks_kept) past_.pop_front();

    for (const Event& event : recent.last(std::min(recent.size(), frame.events.size()))) {
        if (is_catch(event)) catches_.push_back(event);
    }
    if (!clips_.empty() && tick >= showing_since_ + clips_.front()->ticks_to_show()) {
        clips_.pop_front();
        showing_since_ = tick;
    }
    for (; !catches_.empty() && tick >= catches_.front().tick + ticks_after_catch; catches_.pop_front()) {
        if (clips_.empty()) showing_since_ = tick;
        if (clips_.size() == most_clips) clips_.erase(clips_.begin() + 1);
        last_catch_ = clips_.emplace_back(cut_clip(ticks_before_catch + ticks_after_catch, catches_.front()));
    }
}

std::optional<InstantReplay::Shot> InstantReplay::shot(double tick) const {
    if (clips_.empty()) return std::nullopt;
    return clips_.front()->shot_after(tick - showing_since_);
}

bool InstantReplay::rewind(Rewind to) {
    if (past_.size() < 2) return false;
    const bool is_fresh = to == Rewind::last_catch && !catches_.empty();
    if (is_fresh) last_catch_ = cut_clip(ticks_before_catch + ticks_after_catch, catches_.back());
    rewound_ = to == Rewind::last_catch ? last_catch_ : cut_clip(ticks_kept, std::nullopt);
    rewound_ticks_ = 0;
    return rewound_ != nullptr;
}

bool InstantReplay::rewind(const WinningMoment& moment) {
    if (!rewind(Rewind::last_seconds)) return false;
    Clip clip = *rewound_;
    for (auto& frame : clip.frames) {
        if (frame->limited_sight) frame = std::make_shared<const sync::Frame>(with_winner(*frame, moment));
    }
    clip.subject = moment.seat;
    clip.caption = "How " + std::string(name_of(*clip.frames.back(), moment.seat)) + " won";
    rewound_ = std::make_shared<const Clip>(std::move(clip));
    return true;
}

void InstantReplay::advance_rewind(double seconds) {
    rewound_ticks_ += seconds * ticks_per_second;
    if (rewound_ && rewound_ticks_ > rewound_->ticks_to_show()) go_live();
}

std::optional<InstantReplay::Shot> InstantReplay::rewound() const {
    if (!rewound_) return std::nullopt;
    return rewound_->shot_after(rewound_ticks_);
}

}  // namespace gobblenet::view
