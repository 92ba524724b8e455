// Small functions of time, for animation.
#pragma once

#include <algorithm>
#include <cmath>

#include "client/view/canvas/plane.hpp"
#include "common/maze/geometry.hpp"
#include "common/maze/random.hpp"

namespace gobblenet::view {

// How far `value` is from `from` to `to`, held between 0 and 1.
constexpr float progress(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

// These three take and give 0 to 1.
constexpr float eased(float t) {
    return t * t * (3 - 2 * t);
}

constexpr float slowing(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr float overshooting(float t) {
    return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F);
}

// Rises from 0 to 1 over the first `edge` of a duration, and falls back over the last.
constexpr float fading_in_and_out(float age, float duration, float edge) {
    return progress(std::min(age, duration - age), 0, edge);
}

// Swings between -1 and 1 once for each whole turn.
inline float swing(float turns) {
    return std::sin(turns * full_turn);
}

inline float fraction(float value) {
    return value - std::floor(value);
}

// A fixed, random-looking number from 0 to 1 for each pair.
constexpr float scatter(int a, int b = 0) {
    Random random{static_cast<std::uint64_t>(a) * 65'537 + static_cast<std::uint64_t>(b)};
    return static_cast<float>(random.below(1 << 16)) / (1 << 16);
}

inline Vec vector_of(Direction direction) {
    return Vec::of(step_x(direction), step_y(direction));
}

}  // namespace gobblenet::view
