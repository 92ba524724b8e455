#include "client/view/art/palette.hpp"

#include <array>

#include "client/view/canvas/canvas.hpp"
#include "common/game/roster.hpp"

namespace gobblenet::view {
namespace {

// Both have a radius of about 1 and a point straight up.
void draw_spiked(Canvas& canvas, int spikes, float inner, Colour ink) {
    std::array<Vec, 16> outline{};
    for (int i = 0; i < 2 * spikes; ++i) {
        const float angle = half_turn * (static_cast<float>(i) / static_cast<float>(spikes) - 0.5F);
        outline[i] = Vec::polar(angle, i % 2 == 0 ? 1.2F : inner);
    }
    canvas.polygon(std::span(outline).first(2 * static_cast<std::size_t>(spikes)), ink);
}

void draw_plus(Canvas& canvas, Colour ink) {
    canvas.line({-0.72F, 0}, {0.72F, 0}, 0.65F, ink);
    canvas.line({0, -0.72F}, {0, 0.72F}, 0.65F, ink);
}

struct Livery {
    std::string_view name;
    std::uint32_t colour;
    void (*shape)(Canvas&, Colour);
};

constexpr std::array<Livery, colour_count> liveries{{
    {"Gold", 0xFDBB2C, [](Canvas& c, Colour ink) { draw_spiked(c, 5, 0.58F, ink); }},
    {"Sky", 0x44B7FF, [](Canvas& c, Colour ink) { c.circle({}, 0.92F, ink); }},
    {"Red", 0xFF424B, [](Canvas& c, Colour ink) { c.polygon({{0, -1.05F}, {1.1F, 0.85F}, {-1.1F, 0.85F}}, ink); }},
    {"Snow", 0xF5FFFF, [](Canvas& c, Colour ink) { c.rounded_rect({-0.82F, -0.82F, 1.64F, 1.64F}, 0.15F, ink); }},
    {"Violet", 0x9954D6,
     [](Canvas& c, Colour ink) { c.polygon({{0, -1.2F}, {0.95F, 0}, {0, 1.2F}, {-0.95F, 0}}, ink); }},
    {"Jade", 0x17A887, draw_plus},
    {"Pink", 0xFC7ACC,
     [](Canvas& c, Colour ink) {
         c.blob({{0, -0.4F},
                 {0, -0.4F},
                 {0.5F, -1.2F},
                 {1.45F, -0.3F},
                 {0, 1.05F},
                 {0, 1.05F},
                 {-1.45F, -0.3F},
                 {-0.5F, -1.2F}},
                ink);
     }},
    {"Cream", 0xFFE49D, [](Canvas& c, Colour ink) { c.arc({}, 0.7F, 0.6F, full_turn - 0.9F, 0.55F, ink); }},
    {"Orange", 0xFF7B11,
     [](Canvas& c, Colour ink) {
         c.polygon({{0.55F, -1.25F}, {0.3F, -0.3F}, {1, -0.3F}, {-0.55F, 1.25F}, {-0.3F, 0.3F}, {-1, 0.3F}}, ink);
     }},
    {"Blue", 0x3071FF,
     [](Canvas& c, Colour ink) {
         c.blob({{0, -1.25F}, {0, -1.25F}, {1.1F, 0.35F}, {0.5F, 1.05F}, {-0.5F, 1.05F}, {-1.1F, 0.35F}}, ink);
     }},
    {"Mint", 0x93F1DB, [](Canvas& c, Colour ink) { c.polygon({{0, 1.05F}, {1.1F, -0.85F}, {-1.1F, -0.85F}}, ink); }},
    {"Berry", 0xC43472,
     [](Canvas& c, Colour ink) {
         const Canvas::Scope scope(c);
         c.rotate(half_turn / 4);
         draw_plus(c, ink);
     }},
    {"Green", 0x5DE26A,
     [](Canvas& c, Colour ink) {
         for (const Vec leaf : {Vec{0, -0.5F}, Vec{0.55F, 0.4F}, Vec{-0.55F, 0.4F}}) c.circle(leaf, 0.56F, ink);
     }},
    {"Bronze", 0xA9771D,
     [](Canvas& c, Colour ink) {
         c.polygon({{-1.1F, -0.85F}, {0, -0.2F}, {1.1F, -0.85F}, {1.1F, 0.85F}, {0, 0.2F}, {-1.1F, 0.85F}}, ink);
     }},
    {"Lilac", 0xC5CAFF, [](Canvas& c, Colour ink) { draw_spiked(c, 4, 0.42F, ink); }},
    {"Slate", 0x68759E,
     [](Canvas& c, Colour ink) {
         for (const float y : {-0.5F, 0.5F}) c.line({-0.7F, y}, {0.7F, y}, 0.6F, ink);
     }},
}};

const Livery& livery_of(int colour) {
    return liveries[static_cast<std::size_t>(colour) % liveries.size()];
}

}  // namespace

Colour player_colour(int colour) {
    return Colour::rgb(livery_of(colour).colour);
}

std::string_view player_colour_name(int colour) {
    return livery_of(colour).name;
}

void draw_player_shape(Canvas& canvas, int colour, Vec centre, float radius, Colour ink) {
    const Canvas::Scope scope(canvas, centre, radius);
    livery_of(colour).shape(canvas, ink);
}

void draw_badge(Canvas& canvas, int colour, Vec centre, float radius) {
    draw_player_shape(canvas, colour, centre, radius, player_colour(colour));
}

}  // namespace gobblenet::view
