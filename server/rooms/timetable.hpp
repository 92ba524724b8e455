// The server's count of ticks, and on which of them its matches start.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "common/game/rules.hpp"

namespace gobblenet::rooms {

using ServerTick = std::int64_t;

// A match sends a snapshot every few ticks from its start, and each tick of that cycle is a lane. A small server keeps
// to one lane, and can sleep through the others. A large one spreads the work, and the clients' answers, evenly.
class Timetable {
public:
    static constexpr int viewers_that_fill_a_lane = 256;

    explicit Timetable(int snapshot_rate) : lane_count_(std::clamp(ticks_per_second / snapshot_rate, 1, most_lanes)) {}

    void advance() { ++tick_; }
    ServerTick tick() const { return tick_; }
    int lane() const { return static_cast<int>(tick_ % lane_count_); }
    void add_load(int lane, int viewers) { loads_[lane] += viewers; }

    bool suits_a_start() const {
        const auto loads = std::span(loads_).first(lane_count_);
        const int most = std::ranges::max(loads);
        return loads[lane()] == (most < viewers_that_fill_a_lane ? most : std::ranges::min(loads));
    }

private:
    static constexpr int most_lanes = 6;

    int lane_count_;
    ServerTick tick_ = 0;
    std::array<int, most_lanes> loads_{};
};

}  // namespace gobblenet::rooms
