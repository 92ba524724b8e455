// Landscapes are drawn on a stage 100 units high whose x is 0 in the middle. Most of what stands there is out to the
// sides, since the maze covers the middle.
#include "client/view/art/scenery.hpp"

#include <array>

#include "client/view/art/characters.hpp"
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

class Landscape {
public:
    Landscape(Canvas& canvas, float half_width, float seconds)
        : canvas_(canvas), half_(half_width), seconds_(seconds) {}

    void city() const {
        sky(0x07061C, 0x3A1563, 0, 72);
        stars(60);
        const Vec sun{half_ * 0.76F, 56};
        canvas_.glow(sun, 30, Colour::rgb(0xFF3D9A).faded(0.35F));
        canvas_.ellipse(sun, {13, 13}, Paint(Colour::rgb(0xFFC766), Colour::rgb(0xE82A8E)));
        row(5.5F, 1, [&](float x, float variety) {
            const Rect tower{x - 2.6F, 69 - 13 * variety * variety, 5.2F, 3 + 13 * variety * variety};
            canvas_.rect(tower, Paint(Colour::rgb(0x1B1145), Colour::rgb(0x0E0A2B)));
            for (int i = 0; i < static_cast<int>(tower.height * 2) - 3; ++i) {
                if (scatter(static_cast<int>(x), i) > 0.3F) continue;
                const Vec window = tower.corner() + Vec{0.7F, 1} + Vec::of(i % 3, i / 3) * 1.5F;
                canvas_.rect({window.x, window.y, 0.7F, 0.6F},
                             (i % 2 == 0 ? palette::accent : palette::gold).faded(0.55F));
            }
        });
        sky(0x1D0B45, 0x07061C, 72, 100);
        const Colour grid = Colour::rgb(0xA94DFF);
        row(7, 0,
            [&](float x, float /*variety*/) { canvas_.stroke({{x, 72}, {x * 3.2F, 101}}, 0.15F, grid.faded(0.4F)); });
        for (int i = 0; i < 8; ++i) {
            const float nearness = (static_cast<float>(i) + fraction(seconds_ * 0.4F)) / 8;
            const float y = 72 + 28 * nearness * nearness;
            canvas_.stroke({{-half_, y}, {half_, y}}, 0.15F, grid.faded(0.55F - 0.3F * nearness));
        }
        canvas_.stroke({{-half_, 72}, {half_, 72}}, 0.25F, Colour::rgb(0xFF5CC8));
    }

    void terminal() const {
        sky(0x010603, 0x04180D, 0, 100);
        const Colour phosphor = Colour::rgb(0x3CF08A);
        row(4.5F, 0, [&](float x, float variety) {
            const int head = static_cast<int>(fraction(seconds_ * (0.03F + 0.04F * variety) + variety * 17) * 44);
            for (int line = std::max(0, head - 9); line <= std::min(head, 28); ++line) {
                const float freshness = 1 - static_cast<float>(head - line) / 10;
                canvas_.text(
                    scatter(static_cast<int>(x), line) < 0.5F ? "0" : "1", {x, static_cast<float>(line) * 3},
                    {.size = 2.4F, .colour = phosphor.faded(0.3F * freshness * freshness), .align = Align::centre});
            }
        });
        row(3, 0, [&](float x, float variety) {
            const float height = 3 * std::round(3.5F + 2.2F * swing(x / 57) + 1.5F * variety);
            canvas_.rect({x - 1.5F, 100 - height, 3, height}, Paint(Colour::rgb(0x0B4527), Colour::rgb(0x03130A)));
            canvas_.rect({x - 1.5F, 100 - height, 3, 0.5F}, phosphor.darker(0.35F));
        });
    }

    void orchard() const {
        sky(0x4FA8E8, 0xD3F0F5, 0, 78);
        const Vec sun{half_ * 0.8F, 50};
        for (const float radius : {13.0F, 10.0F}) canvas_.circle(sun, radius, Colour::rgb(0xFFF3B8).faded(0.3F));
        canvas_.circle(sun, 7, Colour::rgb(0xFFE36E));
        drift(7, {1, 0}, [&](Vec place, float variety) {
            const Canvas::Scope scope(canvas_, {place.x, 6 + place.y * 0.5F}, 2.2F + 1.6F * variety);
            canvas_.line({-1.7F, 0.4F}, {1.7F, 0.4F}, 1.3F, palette::white);
            canvas_.circle({-0.6F, -0.1F}, 0.95F, palette::white);
            canvas_.circle({0.6F, -0.3F}, 1.15F, palette::white);
        });
        hills(70, 4, 0.3F, 0x93D48A, 0x6CBB6E);
        row(15, 3, [&](float x, float variety) { fruit_tree({x, 79 + 2 * variety}, 4); });
        hills(83, 3, 0.8F, 0x62B84E, 0x2F8540);
        for (const float across : {-0.9F, -0.66F, 0.7F, 0.93F})
            fruit_tree({half_ * across, 84 + 12 * std::abs(across)}, 7.5F);
    }

    void volcanoes() const {
        sky(0x12040B, 0x7A1D12, 0, 90);
        for (const float side : {-1.0F, 1.0F}) volcano({side * half_ * 0.78F, 58 + side * 5});
        hills(83, 2.5F, 0.4F, 0x1C080C, 0x12050A);
        hills(92, 0.7F, seconds_ * 0.05F, 0xFFA02E, 0xC2260F);
        row(17, 5, [&](float x, float variety) {
            const Canvas::Scope scope(canvas_, {x, 100}, 3 + 3 * variety);
            canvas_.polygon({{-1.5F, 0.1F}, {-0.9F, -1}, {-0.2F, -1.7F}, {0.5F, -1.2F}, {1.3F, 0.1F}},
                            Colour::rgb(0x14060A));
        });
        drift(44, {0.8F, -5}, [&](Vec place, float variety) {
            canvas_.glow(place, 0.5F + variety, Colour::rgb(0xFF8A2E).faded(place.y / 70));
        });
    }

    void forest() const {
        sky(0x06141A, 0x1E5244, 0, 100);
        stars(24);
        const Vec moon{-half_ * 0.74F, 46};
        canvas_.glow(moon, 24, Colour::rgb(0xBFF0D0).faded(0.3F));
        canvas_.circle(moon, 6.5F, Colour::rgb(0xE6F7D9));
        for (const Vec crater : {Vec{-2, -1.5F}, Vec{2.2F, 1}, Vec{-0.8F, 3}})
            canvas_.circle(moon + crater, 1.2F, Colour::rgb(0xC8E2BE));
        row(8, 6, [&](float x, float variety) { pine({x, 88}, 8 + 3 * variety, Colour::rgb(0x153F36)); });
        row(17, 7, [&](float x, float variety) { pine({x, 98}, 11 + 5 * variety, Colour::rgb(0x0A2520)); });
        hills(93, 1.5F, 0.2F, 0x0D2B1B, 0x05120C);
        drift(26, {0.7F, -0.5F}, [&](Vec place, float variety) {
            const float blink = 0.55F + 0.45F * swing(seconds_ * 0.3F + variety * 9);
            canvas_.glow({place.x, 40 + place.y * 0.6F}, 1.2F, Colour::rgb(0xE4FF7A).faded(blink));
        });
    }

    void seabed() const {
        sky(0x0D5C8C, 0x031329, 0, 100);
        row(31, 8, [&](float x, float variety) {
            const float foot = x - 22 + 4 * swing(seconds_ * 0.05F + variety);
            canvas_.polygon({{x - 2, -1}, {x + 2, -1}, {foot + 6, 70}, {foot - 6, 70}},
                            Paint(Colour::rgb(0x9BEBFF).faded(0.16F), {}));
        });
        drift(9, {3, 0}, [&](Vec place, float variety) { fish({place.x, 15 + place.y * 0.65F}, variety); });
        row(8, 9, [&](float x, float variety) {
            const float sway = 2.2F * swing(seconds_ * 0.15F + variety * 3);
            const float rise = 4 + 7 * variety;
            canvas_.curve({{x, 97}, {x + sway, 97 - rise}, {x - sway, 97 - 2 * rise}, {x + sway, 97 - 3 * rise}}, 1.3F,
                          Colour::rgb(0x0B5258).mixed(Colour::rgb(0x1B8C6E), fraction(variety * 7)));
        });
        hills(93, 1.8F, 0.6F, 0x2A5570, 0x0D2740);
        drift(20, {0, -4}, [&](Vec place, float variety) {
            canvas_.ring(place, 0.3F + 0.6F * variety, 0.14F, Colour::rgb(0xBFF4FF).faded(0.45F));
        });
    }

private:
    void sky(std::uint32_t upper, std::uint32_t lower, float top, float bottom) const {
        canvas_.rect({-half_, top, 2 * half_, bottom - top}, Paint(Colour::rgb(upper), Colour::rgb(lower)));
    }

    // Things side by side across the stage. Unless `seed` is 0 they stand a little out of step.
    template <typename Draw>
    void row(float spacing, int seed, Draw draw) const {
        const int last = static_cast<int>(half_ / spacing) + 1;
        for (int i = -last; i <= last; ++i) {
            const float shift = seed == 0 ? 0 : (scatter(i, seed + 50) - 0.5F) * 0.5F;
            draw((static_cast<float>(i) + shift) * spacing, scatter(i, seed));
        }
    }

    // Things that float across the stage and come back on the other side.
    template <typename Draw>
    void drift(int count, Vec speed, Draw draw) const {
        const Rect stage = Rect{-half_, 0, 2 * half_, 100}.inset(-10);
        for (int i = 0; i < count; ++i) {
            const float variety = scatter(i, 20);
            const Vec travel = speed * (seconds_ * (0.5F + variety));
            const Vec place = stage.at(fraction(scatter(i, 21) + travel.x / stage.width),
                                       fraction(scatter(i, 22) + travel.y / stage.height));
            draw(place + Vec{swing(seconds_ * 0.2F + variety * 11), 0}, variety);
        }
    }

    void stars(int count) const {
        for (int i = 0; i < count; ++i) {
            const float twinkle = 0.5F + 0.3F * swing(seconds_ * 0.2F + scatter(i, 32));
            canvas_.circle({half_ * (2 * scatter(i, 30) - 1), 55 * scatter(i, 31)}, 0.1F + 0.12F * scatter(i, 33),
                           palette::white.faded(twinkle));
        }
    }

    void hills(float level, float height, float phase, std::uint32_t upper, std::uint32_t lower) const {
        std::array<Vec, 49> crest{};
        for (std::size_t i = 0; i < crest.size(); ++i) {
            const float x = half_ * (2 * static_cast<float>(i) / (crest.size() - 1) - 1);
            crest[i] = {x, level + height * (swing(x / 83 + phase) + 0.4F * swing(x / 37 - 3 * phase))};
        }
        canvas_.fill_below(crest, 100, Paint(Colour::rgb(upper), Colour::rgb(lower)));
    }

    void fruit_tree(Vec foot, float size) const {
        const Canvas::Scope scope(canvas_, foot, size);
        canvas_.line({0, 0}, {0, -1.2F}, 0.28F, Colour::rgb(0x7A4E2D));
        canvas_.rotate(0.015F * swing(seconds_ * 0.2F + foot.x));
        for (const Vec bough : {Vec{-0.55F, -1.35F}, Vec{0.55F, -1.35F}, Vec{0, -1.85F}}) {
            canvas_.ellipse(bough, {0.72F, 0.66F}, Paint(Colour::rgb(0x48AB4F), Colour::rgb(0x247A3C)));
        }
        for (const Vec fruit : {Vec{-0.7F, -1.3F}, Vec{0.2F, -2.05F}, Vec{0.65F, -1.2F}, Vec{-0.1F, -1.5F}})
            draw_orange(canvas_, fruit, 0.13F);
    }

    void volcano(Vec crater) const {
        const Canvas::Scope scope(canvas_, crater);
        const Colour lava = Colour::rgb(0xFF7A1F);
        for (int i = 0; i < 5; ++i) {
            const float age = fraction(seconds_ * 0.05F + static_cast<float>(i) / 5);
            canvas_.circle({12 * age * age + swing(static_cast<float>(i) * 0.4F) * 2, -30 * age}, 3 + 6 * age,
                           Colour::rgb(0x2B1218).faded(0.8F * (1 - age)));
        }
        canvas_.glow({}, 20, lava.faded(0.55F + 0.1F * swing(seconds_ * 0.25F)));
        canvas_.polygon({{-4.5F, 0}, {0, 0.8F}, {4.5F, 0}, {11, 13}, {34, 36}, {-34, 36}, {-12, 14}},
                        Paint(Colour::rgb(0x3D1418), Colour::rgb(0x1C080C)));
        canvas_.curve({{-4, 0.2F}, {0, 1.6F}, {4, 0.2F}}, 0.9F, lava.lighter(0.3F));
        canvas_.curve({{-1, 1}, {-0.5F, 7}, {-6, 12}, {-3, 20}, {-9, 32}}, 0.8F, lava);
        canvas_.curve({{2, 1}, {3, 8}, {7, 12}, {6, 18}}, 0.5F, lava.darker(0.2F));
    }

    void pine(Vec foot, float size, Colour colour) const {
        const Canvas::Scope scope(canvas_, foot, size);
        canvas_.polygon({{0, -3},
                         {0.36F, -2.1F},
                         {0.17F, -2.1F},
                         {0.56F, -1.2F},
                         {0.3F, -1.2F},
                         {0.8F, -0.2F},
                         {0, 0.3F},
                         {-0.8F, -0.2F},
                         {-0.3F, -1.2F},
                         {-0.56F, -1.2F},
                         {-0.17F, -2.1F},
                         {-0.36F, -2.1F}},
                        colour);
    }

    void fish(Vec place, float variety) const {
        const Canvas::Scope scope(canvas_, place, 1.2F + 1.2F * variety);
        const Colour scales = Colour::rgb(variety < 0.5F ? 0x3FA7C9 : 0xD99A5B);
        const float beat = 0.15F * swing(seconds_ * 1.5F + variety * 9);
        canvas_.polygon({{-0.7F, 0}, {-1.6F, -0.55F + beat}, {-1.6F, 0.55F + beat}}, scales.darker(0.25F));
        canvas_.ellipse({}, {1, 0.55F}, Paint(scales, scales.darker(0.35F)));
        canvas_.circle({0.55F, -0.12F}, 0.11F, palette::night);
    }

    Canvas& canvas_;
    float half_;
    float seconds_;
};

}  // namespace

void draw_scenery(Canvas& canvas, Theme theme, const Rect& area, float seconds) {
    if (area.width <= 0 || area.height <= 0) return;
    const Canvas::Scope scope(canvas);
    canvas.clip(area);
    canvas.translate(area.at(0.5F, 0));
    canvas.scale(area.height / 100);
    // In the order of Theme.
    constexpr std::array landscapes{&Landscape::city,      &Landscape::terminal, &Landscape::orchard,
                                    &Landscape::volcanoes, &Landscape::forest,   &Landscape::seabed};
    (Landscape(canvas, 50 * area.width / area.height, seconds).*landscapes.at(static_cast<std::size_t>(theme)))();
}

}  // namespace gobblenet::view
