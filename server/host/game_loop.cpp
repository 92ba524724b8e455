#include "server/host/game_loop.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::host {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Duration most_made_up = 2 * tick_length;

}  // namespace

void DurationHistogram::add(Duration duration) {
    const auto microseconds = std::chrono::ceil<std::chrono::microseconds>(duration).count();
    ++counts[std::ranges::lower_bound(bounds_us, microseconds) - bounds_us.begin()];
    sum += duration;
}

Time next_tick_after(Time due, Time now) {
    return (now - due > most_made_up ? now : due) + tick_length;
}

GameLoop::GameLoop(Poller& poller, Transports& transports, rooms::GameServer& game)
    : poller_(poller), transports_(transports), game_(game) {}

void GameLoop::turn() {
    if (game_.is_idle()) {
        sleep_on_socket();
        return;
    }
    if (tick_due_ == Time::max()) {
        transports_.stop_watching();
        tick_due_ = Clock::now();
    } else if (transports_.times_arrivals() && game_.next_tick_can_wait() &&
               !game_.relays_between_ticks(Clock::now())) {
        postponed_tick_ = tick_due_;
        tick_due_ += tick_length;
    }
    wait_for_tick();
    tick();
}

bool GameLoop::is_overdue(Time now) const {
    return now - std::chrono::seconds(1) > tick_due_;
}

void GameLoop::sleep_on_socket() {
    tick_due_ = Time::max();
    transports_.when_readable([] {});
    poller_.wait_until(Time::max());
    drain();
    transports_.flush();
}

// A plain sleep: waiting in the poller would wake for every datagram.
void GameLoop::wait_for_tick() {
    for (Time now = Clock::now(); now < tick_due_; now = Clock::now()) {
        Time wake = transports_.next_drain();
        // The tick's own waking serves for a relay that would come just before it.
        const bool relays = game_.relays_between_ticks(now) && now + rooms::relay_interval * 3 / 2 < tick_due_;
        if (relays) wake = std::min(wake, now + rooms::relay_interval);
        if (wake >= tick_due_) break;
        sleep_until(wake);
        drain();
        relay();
    }
    sleep_until(tick_due_);
}

void GameLoop::sleep_until(Time wake) {
    while (Clock::now() < wake) {
        std::unique_lock lock(mutex_);
        if (!hurried_.wait_until(lock, wake, [this] { return std::exchange(is_hurried_, false); })) return;
        lock.unlock();
        poller_.poll_if_posted();
    }
}

void GameLoop::hurry() {
    const std::scoped_lock lock(mutex_);
    is_hurried_ = true;
    hurried_.notify_one();
}

void GameLoop::tick() {
    const Time start = Clock::now();
    poller_.poll_if_posted();
    drain();
    const Time now = Clock::now();
    run_postponed_tick(now);
    game_.tick(now);
    relay();

    stats_.lateness.add(start - tick_due_);
    stats_.tick_time.add(Clock::now() - start);
    const Time next = next_tick_after(tick_due_, now);
    stats_.skipped_ticks += (next - tick_due_) / tick_length - 1;
    tick_due_ = next;
}

void GameLoop::drain() {
    transports_.drain([this](std::span<const Datagram> batch, Time now) {
        for (const Datagram& datagram : batch) {
            if (postponed_tick_ && now - datagram.waited > *postponed_tick_) run_postponed_tick(now);
            game_.receive(datagram, now);
        }
    });
}

void GameLoop::relay() {
    game_.relay(Clock::now());
    transports_.flush();
}

void GameLoop::run_postponed_tick(Time now) {
    if (std::exchange(postponed_tick_, std::nullopt)) game_.tick(now);
}

}  // namespace gobblenet::host
