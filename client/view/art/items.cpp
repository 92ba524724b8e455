// What there is to eat or to enter. Each is drawn around the origin with a radius of 1.
#include <array>

#include "client/view/art/characters.hpp"
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

constexpr Colour leaf_green = Colour::rgb(0x5FD068);
constexpr Colour stalk_brown = Colour::rgb(0xA9713F);

Paint ripe(std::uint32_t top, std::uint32_t bottom) {
    return {Colour::rgb(top), Colour::rgb(bottom)};
}

void draw_leaf(Canvas& canvas, Vec root, Vec tip) {
    const Vec middle = (root + tip) * 0.5F;
    const Vec bulge = (tip - root).turned_left() * 0.42F;
    canvas.blob({root, root, middle + bulge, tip, tip, middle - bulge}, Paint(leaf_green, leaf_green.darker(0.3F)));
}

void draw_shine(Canvas& canvas, Vec centre, float size) {
    canvas.ellipse(centre, {size, size * 0.75F}, palette::white.faded(0.6F));
}

void draw_blueberries(Canvas& canvas) {
    draw_leaf(canvas, {0, -0.4F}, {0.85F, -1});
    for (const Vec berry : {Vec{-0.05F, -0.3F}, Vec{-0.48F, 0.42F}, Vec{0.48F, 0.42F}}) {
        canvas.circle(berry, 0.56F, Colour::rgb(0x1B1F5E));
        canvas.ellipse(berry, {0.5F, 0.5F}, ripe(0x8FB0FF, 0x4650D8));
        canvas.circle(berry + Vec{0.1F, 0.1F}, 0.13F, Colour::rgb(0x252A7A));
        draw_shine(canvas, berry - Vec{0.18F, 0.22F}, 0.12F);
    }
}

void draw_lemon(Canvas& canvas) {
    canvas.rotate(-0.4F);
    for (const float x : {-0.88F, 0.88F}) canvas.circle({x, 0}, 0.2F, Colour::rgb(0xF5D020));
    canvas.ellipse({}, {0.9F, 0.68F}, ripe(0xFFF476, 0xE9B80E));
    draw_leaf(canvas, {0.75F, -0.25F}, {0.35F, -1.1F});
    draw_shine(canvas, {-0.3F, -0.3F}, 0.2F);
}

void draw_pear(Canvas& canvas) {
    canvas.line({0, -0.7F}, {0.12F, -1.08F}, 0.14F, stalk_brown);
    canvas.blob({{-0.4F, -0.85F},
                 {0.4F, -0.85F},
                 {0.42F, -0.2F},
                 {0.92F, 0.35F},
                 {0.55F, 1.02F},
                 {-0.55F, 1.02F},
                 {-0.92F, 0.35F},
                 {-0.42F, -0.2F}},
                ripe(0xD6F56B, 0x6DB82E));
    draw_leaf(canvas, {0.1F, -0.9F}, {0.9F, -0.85F});
    draw_shine(canvas, {-0.35F, 0.3F}, 0.16F);
}

void draw_kiwi(Canvas& canvas) {
    canvas.circle({}, 0.95F, stalk_brown);
    canvas.ellipse({}, {0.82F, 0.82F}, ripe(0xA6E94E, 0x59B62C));
    canvas.circle({}, 0.26F, Colour::rgb(0xF6FFD0));
    for (int i = 0; i < 9; ++i)
        canvas.circle(Vec::polar(static_cast<float>(i) * full_turn / 9, 0.48F), 0.075F, palette::night);
}

void draw_melon_slice(Canvas& canvas) {
    canvas.rotate(0.25F);
    const Vec tip{0, -1};
    canvas.blob({tip, tip, {0.95F, 0.6F}, {0.95F, 0.6F}, {0, 1.15F}, {-0.95F, 0.6F}, {-0.95F, 0.6F}},
                ripe(0xFF4D67, 0xFF8A8A));
    canvas.arc(tip, 1.76F, 1.07F, half_turn - 1.07F, 0.16F, Colour::rgb(0xF2FFD9));
    canvas.arc(tip, 1.92F, 1.07F, half_turn - 1.07F, 0.22F, leaf_green.darker(0.2F));
    for (const Vec pip : {Vec{0, -0.2F}, Vec{-0.28F, 0.28F}, Vec{0.28F, 0.28F}})
        canvas.ellipse(pip, {0.07F, 0.12F}, palette::night);
}

void draw_grapes(Canvas& canvas) {
    canvas.line({0, -0.6F}, {-0.15F, -1.05F}, 0.14F, stalk_brown);
    draw_leaf(canvas, {0, -0.7F}, {0.9F, -1});
    for (const Vec grape :
         {Vec{0, 0.68F}, Vec{-0.29F, 0.2F}, Vec{0.29F, 0.2F}, Vec{-0.56F, -0.3F}, Vec{0.56F, -0.3F}, Vec{0, -0.34F}}) {
        canvas.ellipse(grape, {0.35F, 0.35F}, ripe(0xDD9BFF, 0x7B2FC4));
        draw_shine(canvas, grape - Vec{0.1F, 0.12F}, 0.08F);
    }
}

void draw_pineapple(Canvas& canvas) {
    for (const Vec tip : {Vec{-0.68F, -0.95F}, Vec{0.68F, -0.95F}, Vec{0, -1.25F}}) draw_leaf(canvas, {0, -0.3F}, tip);
    canvas.ellipse({0, 0.32F}, {0.64F, 0.74F}, ripe(0xFFD84A, 0xE8891C));
    for (const float side : {-1.0F, 1.0F}) {
        canvas.line({side * -0.32F, -0.2F}, {side * 0.52F, 0.55F}, 0.07F, stalk_brown);
        canvas.line({side * -0.54F, 0.16F}, {side * 0.26F, 0.88F}, 0.07F, stalk_brown);
    }
}

void draw_star_fruit(Canvas& canvas) {
    canvas.rotate(0.2F);
    draw_player_shape(canvas, 0, {}, 0.98F, Colour::rgb(0x9BCB2D));
    draw_player_shape(canvas, 0, {}, 0.8F, Colour::rgb(0xFFE866));
    for (int i = 0; i < 5; ++i) {
        const Vec ray = Vec::polar(full_turn * (static_cast<float>(i) / 5 - 0.25F));
        canvas.line(ray * 0.2F, ray * 0.42F, 0.11F, stalk_brown);
    }
}

constexpr std::array<void (*)(Canvas&), fruit_kind_count> fruit_painters{
    draw_blueberries, draw_lemon, draw_pear, draw_kiwi, draw_melon_slice, draw_grapes, draw_pineapple, draw_star_fruit};

}  // namespace

void draw_fruit(Canvas& canvas, int kind, Vec centre, float radius) {
    const Canvas::Scope scope(canvas, centre, radius);
    fruit_painters.at(kind)(canvas);
}

void draw_orange(Canvas& canvas, Vec centre, float radius) {
    const Canvas::Scope scope(canvas, centre, radius);
    canvas.ellipse({0, 0.1F}, {1, 0.94F}, ripe(0xFFB238, 0xF26B0F));
    canvas.ellipse({0.36F, -0.84F}, {0.44F, 0.23F}, leaf_green);
    draw_shine(canvas, {-0.38F, -0.25F}, 0.22F);
}

void draw_energizer(Canvas& canvas, Vec centre, float radius, Colour colour, float seconds) {
    const Canvas::Scope scope(canvas, centre, radius * (0.92F + 0.08F * swing(seconds * 1.5F)));
    canvas.glow({}, 2.8F, colour.faded(0.6F));
    canvas.ellipse({}, {1, 1}, Paint(colour.lighter(0.6F), colour));
    canvas.rotate(seconds);
    const float waist = 0.2F;
    canvas.polygon({{0, -0.9F},
                    {waist, -waist},
                    {0.9F, 0},
                    {waist, waist},
                    {0, 0.9F},
                    {-waist, waist},
                    {-0.9F, 0},
                    {-waist, -waist}},
                   palette::white);
}

void draw_portal(Canvas& canvas, Vec centre, float radius, float seconds) {
    const Canvas::Scope scope(canvas, centre, radius);
    const Colour violet = Colour::rgb(0xB56BFF);
    canvas.glow({}, 2.6F, violet.faded(0.8F));
    canvas.circle({}, 1, Colour::rgb(0x1A0740));
    for (int i = 0; i < 6; ++i) {
        const float inward = fraction(seconds * 0.6F + static_cast<float>(i) / 6);
        const float angle = seconds * 3 + static_cast<float>(i) * 2.1F + inward * 3;
        canvas.arc({}, 0.95F - 0.8F * inward, angle, angle + 2.2F, 0.14F, violet.mixed(palette::accent, inward * 1.5F));
    }
    canvas.ring({}, 1, 0.14F, violet.lighter(0.6F));
    canvas.glow({}, 0.6F, palette::white);
}

}  // namespace gobblenet::view
