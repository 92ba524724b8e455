// Paces a GameServer by the clock: 60 ticks a second while anyone is there, and asleep on the socket otherwise.
//
// Waking costs more than a tick's work, so the loop sleeps through a tick that sends no snapshot. That tick runs on the
// next waking, in its place among the datagrams by their times of arrival, so the game sees the same order of events.
// While distant players are in a match, the loop also wakes between ticks to pass their joystick changes on.
#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>

#include "server/host/transports.hpp"
#include "server/rooms/game_server.hpp"

namespace gobblenet::host {

struct DurationHistogram {
    static constexpr std::array bounds_us{100, 250, 500, 1'000, 2'000, 4'000, 8'000, 16'000, 50'000, 250'000};

    std::array<std::int64_t, bounds_us.size() + 1> counts{};  // Of each bucket alone; the last has no bound.
    Duration sum{};

    void add(Duration duration);
};

struct LoopStats {
    DurationHistogram tick_time;
    DurationHistogram lateness;
    std::int64_t skipped_ticks = 0;
};

// When the tick after one that was due at `due` and began at `now` is due. A little lateness is made up, so that the
// rate holds; the ticks lost to a stall are not, or the game would race.
Time next_tick_after(Time due, Time now);

class GameLoop {
public:
    GameLoop(Poller& poller, Transports& transports, rooms::GameServer& game);

    // Waits for and does the next thing: a tick, or while idle a datagram. The poller's tasks run in either case.
    void turn();

    // For any thread: has the poller's tasks run at once, where they would wait for the next tick.
    void hurry();

    // Whether rooms have been waiting over a second for their tick.
    bool is_overdue(Time now) const;

    const LoopStats& stats() const { return stats_; }

private:
    void sleep_on_socket();
    void wait_for_tick();
    void sleep_until(Time wake);
    void tick();
    void drain();
    void relay();
    void run_postponed_tick(Time now);

    Poller& poller_;
    Transports& transports_;
    rooms::GameServer& game_;
    Time tick_due_ = Time::max();         // That, while asleep.
    std::optional<Time> postponed_tick_;  // When it is due.
    LoopStats stats_;

    std::mutex mutex_;  // Guards the next.
    bool is_hurried_ = false;
    std::condition_variable hurried_;
};

}  // namespace gobblenet::host
