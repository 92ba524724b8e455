#pragma once

#include <algorithm>
#include <cstdint>

namespace gobblenet::view {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;  // So a default colour is invisible.

    // From 0xRRGGBB.
    static constexpr Colour rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), 255};
    }

    constexpr Colour faded(float opacity) const { return {red, green, blue, between(0, alpha, opacity)}; }

    // This colour at 0 and the other at 1.
    constexpr Colour mixed(Colour other, float share) const {
        return {between(red, other.red, share), between(green, other.green, share), between(blue, other.blue, share),
                between(alpha, other.alpha, share)};
    }
    constexpr Colour lighter(float share) const { return mixed({255, 255, 255, alpha}, share); }
    constexpr Colour darker(float share) const { return mixed({0, 0, 0, alpha}, share); }

    bool operator==(const Colour&) const = default;

private:
    static constexpr std::uint8_t between(int from, int to, float share) {
        const int weight = static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 256);
        return static_cast<std::uint8_t>((from * (256 - weight) + to * weight + 128) >> 8);
    }
};

}  // namespace gobblenet::view
