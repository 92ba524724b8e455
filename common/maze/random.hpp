#pragma once

#include <cstdint>

namespace gobblenet::inline maze {

// A seeded generator that draws the same numbers on every platform, which the standard distributions do not.
// Its state advances by one a draw, so it costs a byte in a delta snapshot.
struct Random {
    std::uint64_t state = 0;

    // Spreads the seed, so that neighbouring seeds do not give the same sequence shifted by one.
    static constexpr Random seeded(std::uint64_t seed) { return {Random{seed}.next()}; }

    // SplitMix64.
    constexpr std::uint64_t next() {
        std::uint64_t value = ++state * 0x9E3779B97F4A7C15U;
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
        value = (value ^ value >> 27) * 0x94D049BB133111EBU;
        return value ^ value >> 31;
    }

    // From 0 to bound - 1; bound must be positive.
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

    constexpr bool chance(int percent) { return below(100) < percent; }

    bool operator==(const Random&) const = default;
};

}  // namespace gobblenet::inline maze
