#include "client/screens/ui/icons.hpp"

#include <array>

namespace gobblenet::screens {
namespace {

// Each is drawn within ten units of the origin.
void draw_star_icon(Canvas& canvas, Colour colour) {
    std::array<Vec, 10> points;
    for (std::size_t point = 0; point < points.size(); ++point) {
        points[point] =
            Vec::polar(view::full_turn * (static_cast<float>(point) / 10 - 0.25F), point % 2 == 0 ? 10.F : 4.5F);
    }
    canvas.polygon(points, colour);
}

void draw_keyboard_icon(Canvas& canvas, Colour colour) {
    canvas.rounded_outline({-10, -7, 20, 14}, 3, 1.6F, colour);
    for (const float x : {-5.F, 0.F, 5.F}) canvas.circle({x, -2}, 1.3F, colour);
    canvas.line({-4, 3}, {4, 3}, 1.8F, colour);
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float radius, Colour colour) {
    const Canvas::Scope scope(canvas, centre, radius / 10);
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
            canvas.polygon(std::array<Vec, 7>{{{-10, -6}, {-4.5F, -1}, {0, -9}, {4.5F, -1}, {10, -6}, {8, 7}, {-8, 7}}},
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
        case Icon::back:
            canvas.stroke({{3, -8}, {-5, 0}, {3, 8}}, 3, colour);
            break;
        case Icon::menu:
            for (const float y : {-6.F, 0.F, 6.F}) canvas.line({-8, y}, {8, y}, 2.6F, colour);
            break;
        case Icon::chat:
            canvas.rounded_rect({-10, -8, 20, 14}, 5, colour);
            canvas.polygon({{-6, 4}, {1, 4}, {-6, 10}}, colour);
            break;
        case Icon::invite:
            for (const Vec corner : {Vec{-9, -9}, Vec{1.5F, -9}, Vec{-9, 1.5F}})
                canvas.rounded_outline({corner.x, corner.y, 7.5F, 7.5F}, 1, 2, colour);
            canvas.rounded_rect({3, 3, 5, 5}, 1, colour);
            break;
        case Icon::eye:
            canvas.ellipse({}, {10, 6}, colour);
            canvas.circle({}, 3.6F, palette::night);
            break;
    }
}

void draw_signal(Canvas& canvas, int ping_ms, Vec centre) {
    constexpr std::array colours{palette::danger, palette::gold, palette::good};
    const int quality = (ping_ms < 60 ? 1 : 0) + (ping_ms < 150 ? 1 : 0);
    for (int bar = 0; bar < 3; ++bar) {
        const float height = 4 * static_cast<float>(bar + 1);
        canvas.rounded_rect({centre.x - 10 + height, centre.y + 6 - height, 3, height}, 1,
                            bar <= quality ? colours[quality] : palette::panel_edge);
    }
}

}  // namespace gobblenet::screens
