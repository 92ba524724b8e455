// Royale's closing maze, and the energizers that drop into what is left of it.
#include "common/game/storm.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/playfield.hpp"

namespace gobblenet::view {
namespace {

constexpr Colour storm_cloud = Colour::rgb(0x8A1048);
constexpr Colour storm_front = Colour::rgb(0xFF5C8A);

Rect clear_part(const Storm& storm, const Maze& maze) {
    const Vec corner = Vec::of(storm.left, storm.top) * tile_size;
    const Vec size =
        Vec::of(maze.width() - storm.left - storm.right, maze.height() - storm.top - storm.bottom) * tile_size;
    return {corner.x, corner.y, size.x, size.y};
}

void fill_between(Canvas& canvas, const Rect& outer, const Rect& inner, Colour colour) {
    for (const Rect& strip : {Rect{outer.x, outer.y, outer.width, inner.y - outer.y},
                              Rect{outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()},
                              Rect{outer.x, inner.y, inner.x - outer.x, inner.height},
                              Rect{inner.right(), inner.y, outer.right() - inner.right(), inner.height}}) {
        if (strip.width > 0 && strip.height > 0) canvas.rect(strip, colour);
    }
}

void draw_rain(Canvas& canvas, const Scene& scene, const Rect& clear) {
    const Rect whole = bounds_of(scene.maze());
    const Rect seen = canvas.visible_area().inset(-tile_size);
    const int drops = scene.maze().tile_count() / 6;
    for (int drop = 0; drop < drops; ++drop) {
        const float fall = fraction(scatter(drop, 21) + scene.ambient_seconds * 90 / whole.height);
        const Vec place = whole.at(fraction(scatter(drop, 22) - 0.3F * fall), fall);
        if (seen.contains(place) && !clear.inset(-4).contains(place))
            canvas.line(place, place + Vec{-1.5F, 4}, 0.5F, storm_front.faded(0.55F));
    }
}

// A ring shrinks onto the place until the energizer lands.
void draw_drop_marker(Canvas& canvas, const Scene& scene) {
    const float left = -scene.seconds_since(scene.state().drop_at) * ticks_per_second / royale::drop_warning;
    if (left <= 0) return;
    const Vec place = drawn_at(scene.state().drop);
    canvas.glow(place, 14, palette::gold.faded(0.5F));
    canvas.ring(place, 4, 0.9F, palette::gold);
    canvas.ring(place, 4 + 16 * std::min(left, 1.0F), 1.2F, palette::gold.faded(0.9F));
}

}  // namespace

void draw_storm(Canvas& canvas, const Scene& scene) {
    const State& state = scene.state();
    if (state.phase != Phase::playing && state.phase != Phase::round_over) return;
    const Rect clear = clear_part(state.storm, scene.maze());
    const float warning = state.storm_moves_at == 0 ? 0 : progress(scene.seconds_since(state.storm_moves_at), -3.5F, 0);
    if (warning > 0) {
        const Rect next = clear_part(next_storm(state, scene.maze()), scene.maze());
        fill_between(canvas, clear, next, storm_cloud.faded(0.35F * warning));
        canvas.rounded_outline(next, 1, 0.8F, storm_front.faded(0.3F + 0.5F * warning));
    }
    if (state.storm != Storm{}) {
        fill_between(canvas, bounds_of(scene.maze()), clear, storm_cloud.faded(0.62F));
        draw_rain(canvas, scene, clear);
        canvas.rounded_outline(clear, 1, 1.4F, storm_front);
    }
    draw_drop_marker(canvas, scene);
}

}  // namespace gobblenet::view
