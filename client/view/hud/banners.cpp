// Where the banners and the advice go over the maze, and how they look. The banners' words are in news.cpp.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/journey.hpp"
#include "client/view/hud/news.hpp"

namespace gobblenet::view {
namespace {

constexpr float tallest_banner = 88;

// The middle if it may, else the top or the bottom: the first of them that is clear of the player's characters. Those
// two are beside the maze, as far as its room allows.
Vec clear_place(const BannerRoom& room, float height, bool may_take_middle) {
    const Vec middle = room.maze.centre();
    const float top = std::min(middle.y, std::max(room.whole.y + 12, room.maze.y - height - 4) + height / 2);
    const float bottom =
        std::max(middle.y, std::min(room.whole.bottom() - 12, room.maze.bottom() + height + 4) - height / 2);
    const auto clearance = [&](float y) {
        float least = room.maze.height;
        for (const Rect& character : room.characters) {
            least = std::min(least, std::abs(character.centre().y - y) - character.height / 2);
        }
        return least - height / 2;
    };
    if (may_take_middle && clearance(middle.y) > 12) return middle;
    const bool top_will_do =
        top + height / 2 <= room.maze.y || clearance(top) > std::min(0.1F * room.maze.height, clearance(bottom));
    return {middle.x, top_will_do ? top : bottom};
}

void draw_plate(Canvas& canvas, const Scene& scene, const Banner& banner, float room) {
    const float portrait = banner.portrait == no_seat ? 0 : 78;
    TextStyle title{.size = banner.title.size() == 1 ? 50.0F : 38.0F,
                    .colour = banner.colour,
                    .align = Align::centre,
                    .max_width = std::max(120.0F, room - portrait - 70),
                    .spacing = 1.5F};
    // A long name must not push the verb off the end.
    while (title.size > 18 && canvas.text_width(banner.title, title.size, title.spacing) > title.max_width)
        title.size -= 4;
    float detail_size = 16;
    while (detail_size > 9 && canvas.text_width(banner.detail, detail_size) > title.max_width) --detail_size;
    const float words = std::max(std::min(canvas.text_width(banner.title, title.size, title.spacing), title.max_width),
                                 canvas.text_width(banner.detail, detail_size));
    const Rect plate =
        Rect::around({}, {words + portrait + 56, banner.detail.empty() && portrait == 0 ? 62 : tallest_banner});

    const Canvas::Scope scope(canvas);
    canvas.fade(fading_in_and_out(banner.age, banner.duration, 0.15F));
    if (!scene.options.reduced_motion) canvas.translate({0, 24 * (1 - overshooting(progress(banner.age, 0, 0.35F)))});
    canvas.halo(plate, 18, 22, banner.colour.faded(0.35F));
    canvas.rounded_rect(plate, 18, Paint(palette::panel.faded(0.94F), palette::night.faded(0.94F)));
    canvas.rounded_outline(plate, 18, 2, banner.colour);
    canvas.text(banner.title, {portrait / 2, banner.detail.empty() ? 0.0F : -13.0F}, title);
    canvas.text(banner.detail, {portrait / 2, 24},
                {.size = detail_size, .colour = palette::text, .align = Align::centre});
    if (banner.portrait == no_seat) return;
    draw_portrait(canvas, scene.actor(banner.portrait).role, (*scene.frame.roster)[banner.portrait].colour,
                  {plate.x + 54, 0}, 35, scene.ambient_seconds);
}

}  // namespace

void draw_advice(Canvas& canvas, const Scene& scene, const BannerRoom& room, float scale) {
    const std::string_view advice = scene.options.advice;
    if (advice.empty()) return;
    const float size = scale < 1 ? 14 : 19;
    const float width = std::min(canvas.text_width(advice, size), room.maze.width - 40);
    const Rect plate = Rect::around(clear_place(room, 2 * size, false), {width + 28, 2 * size});
    canvas.rounded_rect(plate, size, palette::night.faded(0.9F));
    canvas.rounded_outline(plate, size, 1.5F, palette::accent);
    draw_whole_line(canvas, advice, plate.at(0, 0.5F) + Vec{14, 0}, size, width);
}

void draw_banner(Canvas& canvas, const Scene& scene, const Banner& banner, const BannerRoom& room, float scale) {
    if (banner.is_passing) {
        canvas.rounded_outline(room.maze, 18, 5,
                               banner.colour.faded(fading_in_and_out(banner.age, banner.duration, 0.4F)));
    }
    const Vec place = clear_place(room, tallest_banner * scale, !banner.is_passing);
    const Canvas::Scope scope(canvas, place, scale);
    // Play goes on beneath a passing one, and must show through.
    if (banner.is_passing) canvas.fade(0.8F);
    draw_plate(canvas, scene, banner, room.maze.width / scale);
    const State& state = scene.state();
    if (state.phase != Phase::cleared || scene.frame.rules.goal != LevelGoal::reach_portal) return;
    const SeatSet travellers = scene.frame.own_seats.empty() ? players_of(state) : scene.frame.own_seats;
    const bool is_low = place.y > room.maze.centre().y + 1;
    canvas.fade(progress(banner.age, 0.3F, 0.6F));
    draw_journey(canvas,
                 Rect::around({0, is_low ? -84.0F : 84.0F}, {std::min(440.0F, room.maze.width / scale - 16), 84}),
                 static_cast<float>(state.level) + eased(progress(banner.age, 1.2F, 2.8F)),
                 travellers.empty() ? 0 : (*scene.frame.roster)[*travellers.begin()].colour);
}

}  // namespace gobblenet::view
