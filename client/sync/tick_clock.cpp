#include "client/sync/tick_clock.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "common/game/rules.hpp"

namespace gobblenet::sync {
namespace {

using Ticks = std::chrono::duration<double, std::ratio<1, ticks_per_second>>;

constexpr double jump_ticks = 10;
constexpr double slack_ticks = 0.25;
constexpr double pace_toward_safety = 0.10;
constexpr double pace_toward_risk = 0.03;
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

void TickClock::observe(double tick, Time when, Time now) {
    offset_ = offset_at(now);
    offset_time_ = now;
    samples_.push_back(sign_ * (tick - ticks_since_epoch(when)));
    if (samples_.size() > window_) samples_.pop_front();

    // After a stall of the server or of the link, what was learnt before is wrong, not merely cautious.
    const auto recent = samples_.end() - samples_that_prove_a_jump;
    if (*std::max_element(recent, samples_.end()) < target_ - jump_ticks) samples_.erase(samples_.begin(), recent);

    // The second most demanding sample, so that a lone straggler does not cost seconds of extra delay.
    std::vector<double> ranked(samples_.begin(), samples_.end());
    std::ranges::nth_element(ranked, ranked.begin() + 1, std::greater{});
    target_ = ranked[1] + slack_ticks;
    if (std::abs(target_ - offset_) > jump_ticks) offset_ = target_;
}

double TickClock::tick_at(Time now) const {
    return ticks_since_epoch(now) + sign_ * offset_at(now);
}

Time TickClock::time_of(double tick, Time now) const {
    return now + std::chrono::ceil<Duration>(Ticks(tick - tick_at(now)));
}

double TickClock::ticks_since_epoch(Time time) const {
    return Ticks(time - epoch_.value_or(time)).count();
}

double TickClock::offset_at(Time now) const {
    const double elapsed = std::max(0.0, Ticks(now - offset_time_).count());
    return std::clamp(target_, offset_ - elapsed * pace_toward_risk, offset_ + elapsed * pace_toward_safety);
}

}  // namespace gobblenet::sync
