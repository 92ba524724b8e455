// Points and rectangles for drawing. x grows right and y grows down, so positive angles turn clockwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gobblenet::view {

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * half_turn;

struct Vec {
    float x = 0;
    float y = 0;

    static Vec of(int across, int down) { return {static_cast<float>(across), static_cast<float>(down)}; }
    static Vec polar(float angle, float length = 1) { return {std::cos(angle) * length, std::sin(angle) * length}; }

    float length() const { return std::sqrt(x * x + y * y); }
    constexpr float dot(Vec other) const { return x * other.x + y * other.y; }
    constexpr Vec turned_left() const { return {y, -x}; }

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec centre, Vec size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec corner() const { return {x, y}; }
    constexpr Vec size() const { return {width, height}; }
    constexpr Vec centre() const { return at(0.5F, 0.5F); }
    // The point at these fractions of the width and height.
    constexpr Vec at(float across, float down) const { return {x + width * across, y + height * down}; }

    constexpr bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    // A negative margin grows it.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    constexpr Rect shifted(Vec by) const { return {x + by.x, y + by.y, width, height}; }

    constexpr Rect overlap(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
                std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace gobblenet::view
