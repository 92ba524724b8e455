#include "client/view/playfield/playfield.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::view {
namespace {

// The darkness covers only the maze itself, so the outer wall's glow is dimmed here.
void draw_walls_in_dark(Canvas& canvas, const Board& board, const Rect& bounds, Colour lit) {
    constexpr float margin = WallField::margin;
    const Rect whole = bounds.inset(-margin);
    for (const Rect& strip :
         {Rect{whole.x, whole.y, whole.width, margin}, Rect{whole.x, bounds.bottom(), whole.width, margin},
          Rect{whole.x, 0, margin, bounds.height}, Rect{bounds.right(), 0, margin, bounds.height}}) {
        board.draw_walls(canvas, strip, unseen_tint, unseen_tint);
    }
    board.draw_walls(canvas, bounds, lit, lit);
}

// Waves of light run down the walls of a cleared maze.
void draw_celebration(Canvas& canvas, const Scene& scene, const Board& board) {
    constexpr int bands = 24;
    const Rect whole = bounds_of(scene.maze()).inset(-WallField::margin);
    const float age = scene.phase_seconds();
    const auto light = [&](int band) {
        const float wave = scene.options.reduced_motion ? 0 : swing(static_cast<float>(band) / 16 - age * 1.2F);
        return palette::white.faded(progress(age, 0, 0.4F) * (0.5F + 0.5F * wave));
    };
    const Canvas::Scope scope(canvas);
    canvas.shine();
    for (int band = 0; band < bands; ++band) {
        const Rect part{whole.x, whole.at(0, static_cast<float>(band) / bands).y, whole.width, whole.height / bands};
        const Paint tint(light(band), light(band + 1));
        board.draw_walls(canvas, part, tint, tint);
    }
}

// The walls light up around a place, most in the middle.
void draw_wall_flare(Canvas& canvas, const Scene& scene, const Board& board, Vec place, float reach, Colour colour) {
    const Rect whole = bounds_of(scene.maze()).inset(-WallField::margin);
    const auto light = [&](Vec at) {
        return colour.faded((1 - std::abs(at.x - place.x) / reach) * (1 - std::abs(at.y - place.y) / reach));
    };
    const Canvas::Scope scope(canvas);
    canvas.shine();
    for (const Vec side : {Vec{-1, -1}, Vec{0, -1}, Vec{-1, 0}, Vec{0, 0}}) {
        const Rect part = Rect{0, 0, reach, reach}.shifted(place + side * reach).overlap(whole);
        if (part.width == 0 || part.height == 0) continue;
        board.draw_walls(canvas, part, {light(part.at(0, 0)), light(part.at(0, 1))},
                         {light(part.at(1, 0)), light(part.at(1, 1))});
    }
}

void draw_wall_flares(Canvas& canvas, const Scene& scene, const Board& board) {
    constexpr float seconds = 0.55F;
    if (scene.options.reduced_motion) return;
    for (const Event& event : scene.recent) {
        const float t = scene.seconds_since(event.tick) / seconds;
        const bool is_big = is_catch(event) || event.kind == EventKind::energizer_eaten;
        const Vec place = drawn_at(event.position);
        if (!is_big || t < 0 || t >= 1 || event.position == Pixel{} || visibility_of(scene.frame, place) == 0) continue;
        for (int pass = 0; pass < 2; ++pass) {
            draw_wall_flare(canvas, scene, board, place, 30 + 70 * slowing(t), palette::white.faded(1 - t * t));
        }
    }
}

// For what is drawn no further than two tiles from its own.
template <typename Draw>
void at_each_tile_in_view(const Canvas& canvas, const TileSet& tiles, Draw draw) {
    const Rect seen = canvas.visible_area().inset(-2 * tile_size);
    tiles.for_each([&](Tile tile) {
        if (seen.contains(drawn_at(tile))) draw(tile);
    });
}

void draw_trails(Canvas& canvas, const Scene& scene) {
    const State& state = scene.state();
    const int newer = state.tick / tag::trail_age % 2;
    const float age = static_cast<float>(state.tick % tag::trail_age) / tag::trail_age;
    const auto draw_prints = [&](const TileSet& tiles, float strength) {
        at_each_tile_in_view(canvas, tiles, [&](Tile tile) {
            const Colour print = Colour::rgb(0xFF7AB8).faded(strength);
            canvas.glow(drawn_at(tile), 7, print.faded(0.4F));
            for (const Vec foot : {Vec{-1.8F, -1.8F}, Vec{1.8F, 1.8F}})
                canvas.ellipse(drawn_at(tile) + foot, {1.2F, 0.85F}, print);
        });
    };
    const TileSet& fresh = state.trails[newer];
    draw_prints(fresh, 0.8F);
    draw_prints((state.trails[1 - newer] | fresh) ^ fresh, 0.8F * (1 - age));
}

// A filling runs through the dots as a ring that spreads from the maze's middle.
struct Filling {
    float age = 9;
    bool was_empty = false;  // Then they spring up. Otherwise they swell, so that none vanishes before a runner.

    bool is_over() const { return age > 1; }

    // `way_out` is 0 in the middle and 1 in a corner.
    float dot_size(float way_out) const {
        const float passed = progress(age - 0.6F * way_out, 0, 0.3F);
        return was_empty ? overshooting(passed) : 1 + 0.7F * swing(passed / 2);
    }
};

Filling latest_filling(const Scene& scene) {
    Filling latest;
    if (scene.options.reduced_motion) return latest;
    for (const Event& event : scene.recent) {
        if (event.kind != EventKind::level_started && event.kind != EventKind::maze_refilled) continue;
        latest = {std::abs(scene.seconds_since(event.tick)), event.kind == EventKind::level_started || event.value > 0};
    }
    return latest;
}

void draw_food(Canvas& canvas, const Scene& scene, const ThemeStyle& style) {
    const Rect bounds = bounds_of(scene.maze());
    const bool oranges = scene.frame.rules.dot_chance > 0;
    const Filling filling = latest_filling(scene);
    at_each_tile_in_view(canvas, scene.state().dots, [&](Tile tile) {
        const Vec place = drawn_at(tile);
        const float size =
            filling.is_over() ? 1 : filling.dot_size((place - bounds.centre()).length() / bounds.centre().length());
        if (item_at(scene.state(), scene.maze(), scene.frame.rules, tile) == Item::energizer) {
            draw_energizer(canvas, place, 3.5F * size, style.dot.mixed(palette::gold, 0.6F), scene.ambient_seconds);
        } else if (oranges) {
            draw_orange(canvas, place, 2.9F * size);
        } else {
            canvas.circle(place, 1.15F * size, style.dot);
        }
    });
    if (scene.state().fruit_until != 0) {
        const Vec place = drawn_at(scene.maze().plan().fruit) + Vec{0, 0.5F * swing(scene.ambient_seconds)};
        canvas.glow(place, 13, palette::gold.faded(0.35F));
        draw_fruit(canvas, scene.frame.rules.level(scene.state().level).fruit_kind, place, 5.6F);
    }
}

void draw_portals(Canvas& canvas, const Scene& scene) {
    float size = 1;
    for (const Event& event : scene.recent) {
        if (event.kind == EventKind::portals_opened)
            size = overshooting(progress(scene.seconds_since(event.tick), 0, 0.6F));
    }
    for (const Tile tile : scene.maze().plan().portals) {
        canvas.glow(drawn_at(tile), 34 * size, palette::accent.faded(0.55F));
        for (const float lag : {0.0F, 0.5F}) {
            const float t = fraction(scene.ambient_seconds * 0.6F + lag);
            canvas.ring(drawn_at(tile), (10 + 26 * (1 - t)) * size, 1.2F, palette::accent.faded(t));
        }
        draw_portal(canvas, drawn_at(tile), 9.5F * size, scene.ambient_seconds);
    }
}

}  // namespace

void draw_playfield(Canvas& canvas, const Scene& scene, const Board& board) {
    const Rect bounds = bounds_of(scene.maze());
    const bool dark = is_dark(scene.frame);
    // In a crowd the walls must not outshine the runners.
    const Colour lit = palette::white.darker(is_crowded(scene.frame) ? 0.3F : 0);
    if (dark) {
        draw_walls_in_dark(canvas, board, bounds, lit);
    } else {
        board.draw_walls(canvas, lit);
    }
    if (scene.state().phase == Phase::cleared) draw_celebration(canvas, scene, board);
    draw_wall_flares(canvas, scene, board);
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(bounds);
        for (const Tile tile : board.marked_tiles()) board.draw_marking(canvas, tile, scene.ambient_seconds);
        board.draw_ornaments(canvas, scene.ambient_seconds);
        draw_trails(canvas, scene);
        draw_food(canvas, scene, board.style());
        if (scene.state().portals_open) draw_portals(canvas, scene);
        if (scene.options.ghost_routes && scene.frame.own_seats.empty()) draw_routes(canvas, scene);
        draw_storm(canvas, scene);
        draw_actors(canvas, scene);
        if (scene.options.hud && scene.options.name_tags) draw_name_tags(canvas, scene);
        draw_effects(canvas, scene);
    }
    if (dark) draw_darkness(canvas, scene, board);
    if (scene.options.hud) draw_own_markers(canvas, scene);
}

}  // namespace gobblenet::view
