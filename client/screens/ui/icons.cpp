#include "client/screens/ui/icons.hpp"

#include <array>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"

namespace gobblenet::screens {
namespace {

// Each is drawn within ten units of the origin.
void draw_star_icon(view::Canvas& canvas, view::Colour colour) {
    std::array<view::Vec, 10> points;
    for (std::size_t point = 0; point < points.size(); ++point) {
        points[point] =
            view::Vec::polar(view::full_turn * (static_cast<float>(point) / 10 - 0.25F), point % 2 == 0 ? 10.F : 4.5F);
    }
    canvas.polygon(points, colour);
}

void draw_keyboard_icon(view::Canvas& canvas, view::Colour colour) {
    canvas.rounded_outline({-10, -7, 20, 14}, 3, 1.6F, colour);
    for (const float x : {-5.F, 0.F, 5.F}) canvas.circle({x, -2}, 1.3F, colour);
    canvas.line({-4, 3}, {4, 3}, 1.8F, colour);
}

}  // namespace

void draw_icon(view::Canvas& canvas, Icon icon, view::Vec centre, float radius, view::Colour colour) {
    const view::Canvas::Scope scope(canvas, centre, radius / 10);
    switch (icon) {
        case Icon::up:
        case Icon::left:
        case Icon::down:
        case Icon::right:
            canvas.rotate(-view::full_turn / 4 * static_cast<float>(icon));
            canvas.polygon({{0, -8}, {9, 6}, {-9, 6}}, colour);
            break;
        case Icon::pause:
            for (const float x : {-7.5F, 2.F}) canvas.rounded_rect({x, -8, 5.5F, 16}, 1.5F, colour);
            break;
        case Icon::stop:
            canvas.rounded_rect({-7.5F, -7.5F, 15, 15}, 2, colour);
            break;
        case Icon::check:
            canvas.stroke({{-8, 0}, {-2.5F, 6}, {8, -6}}, 3.6F, colour);
            break;
        case Icon::crown:
            canvas.polygon(
                std::array<view::Vec, 7>{{{-10, -6}, {-4.5F, -1}, {0, -9}, {4.5F, -1}, {10, -6}, {8, 7}, {-8, 7}}},
                {0, 4}, colour);
            break;
        case Icon::lock:
            canvas.ring({0, -3.5F}, 4.5F, 2.2F, colour);
            canvas.rounded_rect({-8, -2, 16, 11}, 2, colour);
            break;
        case Icon::star:
            draw_star_icon(canvas, colour);
            break;
        case Icon::muted:
            canvas.ring({}, 8, 2.2F, colour);
            canvas.line({-5, -5}, {5, 5}, 2.2F, colour);
            break;
        case Icon::keyboard:
            draw_keyboard_icon(canvas, colour);
            break;
        case Icon::eye:
            canvas.ellipse({}, {10, 6}, colour);
            canvas.circle({}, 3.6F, view::palette::night);
            break;
    }
}

void draw_signal(view::Canvas& canvas, int ping_ms, view::Vec centre) {
    constexpr std::array colours{view::palette::danger, view::palette::gold, view::palette::good};
    const int quality = (ping_ms < 60 ? 1 : 0) + (ping_ms < 150 ? 1 : 0);
    for (int bar = 0; bar < 3; ++bar) {
        const float height = 4 * static_cast<float>(bar + 1);
        canvas.rounded_rect({centre.x - 10 + height, centre.y + 6 - height, 3, height}, 1,
                            bar <= quality ? colours[quality] : view::palette::panel_edge);
    }
}

}  // namespace gobblenet::screens
