#include "client/sync/tick_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "common/game/rules.hpp"

namespace gobblenet::sync {
namespace {

using Ticks = std::chrono::duration<double, std::ratio<1, ticks_per_second>>;

constexpr double jump_ticks = 10;
constexpr double lapse_ticks = 3;
constexpr double slack_ticks = 0.25;
constexpr double pace_toward_safety = 0.10;
constexpr double pace_toward_risk = 0.03;
constexpr double pace_after_lapse = 0.15;
constexpr std::ptrdiff_t samples_that_prove_a_jump = 3;

}  // namespace

void TickClock::stop() {
    epoch_.reset();
}

void TickClock::start(double tick, Time now) {
    epoch_ = offset_time_ = now;
    offset_ = target_ = sign_ * tick;
    samples_.assign(samples_that_prove_a_jump, offset_);
}

bool TickClock::observe(double tick, Time when, Time now) {
    offset_ = offset_at(now);
    offset_time_ = now;
    samples_.push_back(sign_ * (tick - ticks_since_epoch(when)));
    if (samples_.size() > window_) samples_.pop_front();

    // After a stall of the server or of the link, what was learnt before is wrong, not merely cautious.
    const bool is_surprise = std::abs(samples_.back() - target_) > jump_ticks;
    forget_if_outdone(samples_that_prove_a_jump, jump_ticks);
    forget_if_outdone(static_cast<std::ptrdiff_t>(window_ / 4), lapse_ticks);

    // The second most demanding sample, so that a lone straggler does not cost seconds of extra delay.
    std::vector<double> ranked(samples_.begin(), samples_.end());
    std::ranges::nth_element(ranked, ranked.begin() + 1, std::greater{});
    target_ = ranked[1] + slack_ticks;
    if (std::abs(target_ - offset_) > jump_ticks) offset_ = target_;
    is_after_lapse_ = offset_ - target_ > (is_after_lapse_ ? 1 : lapse_ticks);
    return is_surprise;
}

void TickClock::forget_if_outdone(std::ptrdiff_t newest, double by_ticks) {
    if (std::ssize(samples_) <= newest) return;
    const auto recent = samples_.end() - newest;
    if (*std::max_element(recent, samples_.end()) < target_ - by_ticks) samples_.erase(samples_.begin(), recent);
}

double TickClock::tick_at(Time now) const {
    return ticks_since_epoch(now) + sign_ * offset_at(now);
}

double TickClock::ticks_since_epoch(Time time) const {
    return Ticks(time - epoch_.value_or(time)).count();
}

double TickClock::offset_at(Time now) const {
    const double elapsed = std::max(0.0, Ticks(now - offset_time_).count());
    const double pace = is_after_lapse_ ? pace_after_lapse : pace_toward_risk;
    return std::clamp(target_, offset_ - elapsed * pace, offset_ + elapsed * pace_toward_safety);
}

}  // namespace gobblenet::sync
