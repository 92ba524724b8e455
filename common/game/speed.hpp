#pragma once

#include <bit>
#include <cstdint>

namespace gobblenet::inline game {

inline constexpr int half_steps_per_second = 120;

// A repeating pattern with one bit for each half-step, read from the top bit. On a 1 the actor moves one pixel.
struct Speed {
    static constexpr int max_length = 64;

    std::uint64_t bits = 0;
    int length = 1;

    // The shortest evenly spread pattern within 1% of this many hundredths of a pixel a second.
    static constexpr Speed generated(int centipixels_per_second) {
        constexpr int full = half_steps_per_second * 100;
        for (int length = 1;; ++length) {
            const int wanted = centipixels_per_second * length;
            const int moves = (wanted + full / 2) / full;
            const int error = moves * full > wanted ? moves * full - wanted : wanted - moves * full;
            if (error * 100 >= wanted && length < max_length) continue;
            Speed speed{0, length};
            for (int i = 0; i < length; ++i) {
                speed.bits =
                    speed.bits << 1 | static_cast<std::uint64_t>((i + 1) * moves / length - i * moves / length);
            }
            return speed;
        }
    }

    // The pixels moved in one pass through the pattern.
    constexpr int pixels() const { return std::popcount(bits); }

    // Reads the next bit and advances the read position.
    constexpr bool take(std::uint8_t& position) const {
        const int current = position < length ? position : 0;
        position = static_cast<std::uint8_t>(current + 1 == length ? 0 : current + 1);
        return (bits >> (length - 1 - current) & 1) != 0;
    }
};

}  // namespace gobblenet::inline game
