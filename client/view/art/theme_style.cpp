#include "client/view/art/theme_style.hpp"

#include <array>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

struct NearestSeeds {
    Vec to_nearest{9, 9};
    float gap = 9;  // How much further the second nearest is: 0 on the border between two cells.
};

// One seed lies somewhere in each of `cells` by `cells` squares. Distances are in squares.
NearestSeeds nearest_seeds(Vec place, int cells) {
    const Vec scaled = place * (static_cast<float>(cells) / pattern_period);
    Vec nearest{9, 9};
    float second = 9;
    for (int i = 0; i < 9; ++i) {
        const int x = static_cast<int>(scaled.x + 1) + i % 3 - 2;
        const int y = static_cast<int>(scaled.y + 1) + i / 3 - 2;
        const int seed = (x + cells) % cells * cells + (y + cells) % cells;
        const Vec offset = Vec::of(x, y) + Vec{0.1F, 0.1F} + Vec{scatter(seed, 1), scatter(seed, 2)} * 0.8F - scaled;
        second = std::min(second, std::max(offset.length(), nearest.length()));
        if (offset.length() < nearest.length()) nearest = offset;
    }
    return {nearest, second - nearest.length()};
}

float ripple(float along, float waves) {
    return swing(along * waves / pattern_period);
}

float plain_pattern(Vec /*place*/) {
    return 0;
}

float brick_pattern(Vec place) {
    const float stagger = static_cast<int>(place.y / 4) % 2 == 0 ? 0 : 4;
    return fraction(place.y / 4) < 0.1F || fraction((place.x + stagger) / 8) < 0.05F ? 1 : 0;
}

float leaf_pattern(Vec place) {
    const NearestSeeds seeds = nearest_seeds(place, 16);
    return progress(seeds.gap, 0, 0.2F) * (0.6F + seeds.to_nearest.y * 0.8F);
}

float lava_pattern(Vec place) {
    const float heat = 0.62F + 0.38F * ripple(place.x + place.y, 1) * ripple(place.x - place.y, 2);
    const float crack = 1 - progress(nearest_seeds(place, 7).gap, 0, 0.22F);
    return crack * crack * heat;
}

float grain_pattern(Vec place) {
    const float bent = place.y + 1.6F * ripple(place.x + place.y, 2) + 0.8F * ripple(place.x - 2 * place.y, 3);
    return progress(ripple(bent, 22), 0.1F, 1) * (0.7F + 0.3F * ripple(bent, 5));
}

float caustic_pattern(Vec place) {
    const Vec bent = place + Vec{ripple(place.y, 5), ripple(place.x, 6)} * 1.1F;
    const float thread = 1 - progress(nearest_seeds(bent, 7).gap, 0, 0.35F);
    return thread * thread;
}

void draw_blossom(Canvas& canvas, float variety, float seconds) {
    canvas.rotate(variety * 9 + 0.15F * swing(seconds * 0.3F + variety));
    const Colour petal = Colour::rgb(variety < 0.5F ? 0xFFFFFF : 0xFFC2DE);
    for (int i = 0; i < 5; ++i) canvas.circle(Vec::polar(static_cast<float>(i) * full_turn / 5, 0.42F), 0.3F, petal);
    canvas.circle({}, 0.22F, palette::gold);
}

void draw_flame(Canvas& canvas, float variety, float seconds) {
    const Vec tip{0.25F * swing(seconds * 1.7F + variety * 7), -1.3F + 0.2F * swing(seconds * 2.3F + variety * 3)};
    canvas.glow({}, 2.4F, Colour::rgb(0xFF5A1E).faded(0.45F));
    canvas.blob({tip, tip, {0.9F, 0.3F}, {0, 1}, {-0.9F, 0.3F}}, Paint(Colour::rgb(0xE8321A), Colour::rgb(0xFF9A1F)));
    canvas.ellipse({0, 0.35F}, {0.25F, 0.38F}, Colour::rgb(0xFFE08A));
}

void draw_undergrowth(Canvas& canvas, float variety, float seconds) {
    if (variety < 0.35F) {
        canvas.line({0, 0}, {0, 0.7F}, 0.42F, Colour::rgb(0xD9C7A0));
        canvas.blob({{-0.9F, 0.1F}, {-0.9F, 0.1F}, {-0.7F, -0.8F}, {0.7F, -0.8F}, {0.9F, 0.1F}, {0.9F, 0.1F}},
                    Colour::rgb(0xB8452F));
        for (const Vec spot : {Vec{-0.35F, -0.25F}, Vec{0.25F, -0.42F}})
            canvas.circle(spot, 0.15F, Colour::rgb(0xF0E2C0));
        return;
    }
    canvas.rotate(variety * 40 + 0.12F * swing(seconds * 0.35F + variety * 5));
    for (const float shade : {0.45F, 0.3F, 0.15F}) {
        canvas.blob({{}, {}, {0.45F, -0.6F}, {0, -1.25F}, {0, -1.25F}, {-0.45F, -0.6F}},
                    Colour::rgb(0x74C94F).darker(shade));
        canvas.rotate(1.1F);
    }
}

void draw_reef_life(Canvas& canvas, float variety, float seconds) {
    if (variety < 0.45F) {
        canvas.rotate(variety * 30);
        draw_player_shape(canvas, 0, {}, 0.75F, Colour::rgb(0xD9776F));
        return;
    }
    const float lean = 0.2F * swing(seconds * 0.4F + variety * 6);
    for (const float spread : {-0.75F, 0.0F, 0.75F}) {
        canvas.curve({{0, 0.85F}, {spread, 0.3F}, {spread + lean, -0.9F + std::abs(spread) * 0.5F}}, 0.32F,
                     Colour::rgb(0xB78BE0));
    }
}

constexpr Colour hex(std::uint32_t value) {
    return Colour::rgb(value);
}

// In the order of Theme.
constexpr std::array<ThemeStyle, 6> theme_styles{{
    {hex(0x07061A), hex(0x35D6FF), hex(0xC45CFF), hex(0x171548), hex(0x171548), hex(0xFFE9C7), 5, 1.1F, 0.42F, 0.3F,
     plain_pattern, nullptr},
    {hex(0x020A06), hex(0x4DFF9A), hex(0x4DFF9A), hex(0x0B4527), hex(0x02160C), hex(0xFFD98A), 1.4F, 0.9F, 0.3F, 0,
     brick_pattern, nullptr},
    {hex(0x33271F), hex(0xA8E86B), hex(0x86D65A), hex(0x1F6B35), hex(0x62BF4E), hex(0xFFA028), 6, 1, 0.16F, 0,
     leaf_pattern, draw_blossom},
    {hex(0x120609), hex(0xFF5A36), hex(0xFFAA33), hex(0x2E1318), hex(0xFF6A1F), hex(0xFFF0D0), 3.5F, 1, 0.4F, 0,
     lava_pattern, draw_flame},
    {hex(0x08130E), hex(0xB5E36A), hex(0xE8B765), hex(0x63401F), hex(0x3A2211), hex(0xF3FFC2), 5, 1, 0.26F, 0,
     grain_pattern, draw_undergrowth},
    {hex(0x03101F), hex(0x5CE8FF), hex(0x35A7FF), hex(0x0A4470), hex(0x2794BD), hex(0xFFEFF5), 6, 1, 0.36F, 0,
     caustic_pattern, draw_reef_life},
}};

}  // namespace

const ThemeStyle& style_of(Theme theme) {
    return theme_styles.at(static_cast<std::size_t>(theme));
}

}  // namespace gobblenet::view
