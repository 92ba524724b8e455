// The whole maze in small, while the camera shows only a part of it.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/playfield/playfield.hpp"

namespace gobblenet::view {
namespace {

void draw_tile_runs(Canvas& canvas, const TileSet& tiles, int height, Colour colour) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < max_maze_side; ++x) {
            const Vec start = Vec::of(x, y) * tile_size;
            while (tiles.has({x, y})) ++x;
            const float length = static_cast<float>(x * tile_size) - start.x;
            if (length > 0) canvas.rect({start.x, start.y, length, tile_size}, colour);
        }
    }
}

void draw_blip(Canvas& canvas, const Scene& scene, Seat seat, float unit) {
    const Vec place = place_of(scene.frame, seat);
    const Actor& actor = scene.actor(seat);
    if (!is_on_stage(actor) || !bounds_of(scene.maze()).contains(place)) return;
    if (actor.role == Role::runner && visibility_of(scene.frame, place) == 0) return;
    const bool is_own = scene.frame.own_seats.has(seat);
    if (actor.role == Role::runner || is_own) canvas.circle(place, (is_own ? 4 : 3.2F) * unit, palette::white);
    canvas.circle(place, 2.2F * unit, actor.blue ? Colour::rgb(0x5B55FF) : colour_of(scene.frame, seat));
}

}  // namespace

void draw_minimap(Canvas& canvas, const Scene& scene, const HudLayout& layout, std::span<const Rect> characters) {
    const Rect maze = bounds_of(scene.maze());
    const float scale = std::min(layout.minimap.width / maze.width, layout.minimap.height / maze.height);
    if (scale <= 0) return;
    Rect map = Rect::around(layout.minimap.centre(), maze.size() * scale);
    map.y = layout.minimap.y;
    const auto is_near = [&](const Rect& character) { return map.inset(-40).contains(character.centre()); };
    if (layout.maze.contains(map.centre()) && std::ranges::any_of(characters, is_near)) {
        map.x = layout.maze.x + layout.maze.right() - map.right();
    }
    canvas.rounded_rect(map.inset(-3), 5, palette::night.faded(0.88F));
    const Canvas::Scope scope(canvas, map.corner(), scale);
    draw_tile_runs(canvas, scene.maze().floor(), scene.maze().height(), palette::panel_edge);
    if (!is_dark(scene.frame)) {
        draw_tile_runs(canvas, scene.state().dots, scene.maze().height(), palette::dim_text.faded(0.4F));
    }
    for (const Tile portal : scene.maze().plan().portals) {
        if (scene.state().portals_open) canvas.ring(drawn_at(portal), 3.5F / scale, 2 / scale, palette::accent);
    }
    draw_storm(canvas, scene);
    canvas.rounded_outline(scene.window.overlap(maze), 2 / scale, 1 / scale, palette::white.faded(0.7F));
    for (const Role role : {Role::ghost, Role::runner}) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (scene.actor(seat).role == role) draw_blip(canvas, scene, seat, 1 / scale);
        }
    }
}

}  // namespace gobblenet::view
