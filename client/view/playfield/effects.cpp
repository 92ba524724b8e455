// Each effect is a function of its event and its age, so pausing and replaying need no state.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/playfield.hpp"

namespace gobblenet::view {
namespace {

// Each of these runs as `t` goes from 0 to 1, and draws nothing before or after.
bool is_under_way(float t) {
    return t > 0 && t < 1;
}

void draw_sparks(Canvas& canvas, const Scene& scene, Vec place, Colour colour, float reach, float t) {
    constexpr int count = 14;
    if (!is_under_way(t) || scene.options.reduced_motion) return;
    canvas.glow(place, reach, colour.faded(0.8F * (1 - t) * (1 - t)));
    for (int i = 0; i < count; ++i) {
        const Vec flight = Vec::polar((static_cast<float>(i) + scatter(i, 1)) * full_turn / count,
                                      reach * (0.5F + 0.5F * scatter(i, 2)));
        canvas.circle(place + flight * slowing(t), (0.8F + scatter(i, 3)) * (1 - t),
                      colour.lighter(scatter(i, 4) * 0.7F));
    }
}

// Rays that shoot out and thin away.
void draw_starburst(Canvas& canvas, const Scene& scene, Vec place, Colour colour, float reach, float t) {
    constexpr int count = 10;
    if (!is_under_way(t) || scene.options.reduced_motion) return;
    const Canvas::Scope scope(canvas, place);
    canvas.shine();
    canvas.glow({}, 0.6F * reach, palette::white.faded(progress(t, 0.4F, 0)));
    for (int i = 0; i < count; ++i) {
        const Vec ray = Vec::polar((static_cast<float>(i) + scatter(i, 11)) * full_turn / count);
        const float length = reach * (0.55F + 0.45F * scatter(i, 12)) * slowing(t);
        const Vec waist = ray.turned_left() * (2 * (1 - t));
        canvas.polygon({ray * (length * t), ray * (0.75F * length + 0.25F * length * t) + waist, ray * length,
                        ray * (0.75F * length + 0.25F * length * t) - waist},
                       colour.lighter(0.5F));
    }
}

void draw_shock_wave(Canvas& canvas, const Scene& scene, Vec place, Colour colour, float reach, float t) {
    if (!is_under_way(t)) return;
    const float radius = scene.options.reduced_motion ? 11 : 4 + reach * slowing(t);
    canvas.ring(place, radius, 0.4F + 2 * (1 - t), colour.faded(1 - t));
}

void draw_pop_up(Canvas& canvas, const Scene& scene, std::string_view words, Vec place, Colour colour, float t) {
    if (!is_under_way(t)) return;
    const bool still = scene.options.reduced_motion;
    const float size = std::max(7.0F, 1.3F * scene.label_size);
    const float half_width = canvas.text_width(words, size) / 2 + 1;
    const Rect bounds = bounds_of(scene.maze());
    const Vec anchor{std::max(half_width, std::min(place.x, bounds.width - half_width)),
                     std::max(size, place.y - 7 - (still ? 0 : 7 * slowing(t)))};
    const Canvas::Scope scope(canvas);
    canvas.fade(progress(t, 1, 0.75F));
    canvas.text(words, anchor,
                {.size = size,
                 .colour = colour,
                 .align = Align::centre,
                 .outline = palette::night,
                 .zoom = still ? 1 : overshooting(progress(t, 0, 0.2F))});
}

// Points won in quick succession on one spot take turns on three lines.
void draw_points(Canvas& canvas, const Scene& scene, const Event& event, Colour colour, float age) {
    if (event.value <= 0) return;
    const Vec place = drawn_at(event.position);
    const auto earlier = std::count_if(scene.recent.data(), &event, [&](const Event& other) {
        return other.value > 0 && event.tick - other.tick < ticks_per_second &&
               (drawn_at(other.position) - place).length() < 30;
    });
    const Vec line{0, -8 * static_cast<float>(earlier % 3)};
    draw_pop_up(canvas, scene, "+" + with_commas(event.value), place + line, colour, age / 1.4F);
}

// Rings close in on the new place of someone whose role has changed, which draws the eye there from anywhere.
void draw_arrival(Canvas& canvas, const Scene& scene, Seat seat, float age) {
    const Vec place = place_of(scene.frame, seat);
    if (!is_on_stage(scene.actor(seat)) || visibility_of(scene.frame, place) == 0) return;
    const Colour colour = colour_of(scene.frame, seat).lighter(0.3F);
    const float reach = scene.frame.own_seats.has(seat) ? 110 : 30;
    for (const float delay : {0.0F, 0.2F, 0.4F}) {
        const float t = (age - delay) / 0.8F;
        if (!is_under_way(t)) continue;
        const float radius = 10 + (scene.options.reduced_motion ? 20 * delay : reach * (1 - slowing(t)));
        canvas.ring(place, radius, 1.6F, colour.faded(fading_in_and_out(t, 1, 0.25F)));
    }
}

void draw_catch(Canvas& canvas, const Scene& scene, const Event& event, float age) {
    const Vec place = drawn_at(event.position);
    draw_starburst(canvas, scene, place, colour_of(scene.frame, event.other), 46, age / 0.45F);
    draw_shock_wave(canvas, scene, place, palette::danger, 26, age / 0.5F);
    // In classic the runner stays where it fell and dies there; elsewhere its seat has already moved on.
    if (scene.frame.rules.roles_swap && age < 1) {
        const Look look{.colour = colour_of(scene.frame, event.seat), .expression = Expression::dazed};
        draw_demise(canvas, scene, place, look, age);
    }
    const bool stolen = scene.frame.rules.settings.mode == Mode::tag && event.value > 0;
    if (stolen && !scene.actor(event.other).is_player()) {
        draw_pop_up(canvas, scene, "−" + with_commas(event.value), place, palette::danger, age / 1.4F);
    } else {
        draw_points(canvas, scene, event, colour_of(scene.frame, event.other).lighter(0.4F), age);
    }
}

void draw_confetti(Canvas& canvas, const Scene& scene, float age) {
    constexpr float duration = 3.8F;
    if (age > duration || scene.options.reduced_motion) return;
    const Rect bounds = bounds_of(scene.maze());
    for (int i = 0; i < 90; ++i) {
        const float fall = (age - scatter(i, 5) * 1.2F) / (1.6F + scatter(i, 6));
        if (!is_under_way(fall)) continue;
        const Canvas::Scope scope(canvas, bounds.at(scatter(i, 7), fall) + Vec{4 * swing(age + scatter(i, 8)), 0},
                                  bounds.height / 160);
        canvas.rotate(age * (scatter(i, 9) - 0.5F) * 12);
        canvas.ellipse({}, {1.4F, 0.2F + 0.6F * std::abs(swing(age + scatter(i, 10)))}, player_colour(i % 13));
    }
}

// Only events that happen to a seat have a place.
void draw_seat_effect(Canvas& canvas, const Scene& scene, const Event& event, float age) {
    const Vec place = drawn_at(event.position);
    switch (event.kind) {
        case EventKind::energizer_eaten:
            draw_shock_wave(canvas, scene, place, palette::white, 60, age / 0.7F);
            draw_starburst(canvas, scene, place, palette::gold, 40, age / 0.4F);
            draw_sparks(canvas, scene, place, palette::gold, 20, age / 0.5F);
            break;
        case EventKind::ghost_eaten:
            draw_starburst(canvas, scene, place, Colour::rgb(0x8F9BFF), 30, age / 0.35F);
            draw_sparks(canvas, scene, place, Colour::rgb(0x8F9BFF), 24, age / 0.7F);
            draw_points(canvas, scene, event, palette::accent, age);
            break;
        case EventKind::fruit_eaten:
            draw_sparks(canvas, scene, place, palette::good, 18, age / 0.6F);
            draw_points(canvas, scene, event, palette::good, age);
            break;
        case EventKind::runner_caught:
        case EventKind::runner_eaten:
            if (is_catch(event)) draw_catch(canvas, scene, event, age);
            break;
        case EventKind::lost_in_storm:
            draw_demise(canvas, scene, place,
                        {.colour = colour_of(scene.frame, event.seat), .expression = Expression::dazed}, age);
            break;
        case EventKind::shield_broke:
            draw_starburst(canvas, scene, place, palette::good, 26, age / 0.35F);
            draw_pop_up(canvas, scene, "Saved!", place, palette::good, age / 1.2F);
            break;
        case EventKind::bounced:
            draw_sparks(canvas, scene, place, palette::white, 14, age / 0.35F);
            draw_shock_wave(canvas, scene, place, palette::white, 10, age / 0.3F);
            break;
        case EventKind::became_runner:
        case EventKind::became_ghost:
            draw_arrival(canvas, scene, event.seat, age);
            break;
        case EventKind::extra_life:
            draw_pop_up(canvas, scene, "Extra life", place - Vec{0, tile_size}, palette::good, age / 2);
            break;
        case EventKind::maze_refilled:
            draw_points(canvas, scene, event, palette::gold, age);
            break;
        default:
            break;
    }
}

}  // namespace

void draw_demise(Canvas& canvas, const Scene& scene, Vec place, Look look, float t) {
    const float spin = progress(t, 0, 0.65F);
    if (spin < 1) {
        const Canvas::Scope scope(canvas, place, 1 + 0.35F * swing(spin / 2) - spin * spin * spin);
        if (!scene.options.reduced_motion) canvas.rotate(2 * full_turn * spin * spin);
        look.heading = Direction::down;
        draw_runner(canvas, {}, actor_radius, look);
    }
    draw_sparks(canvas, scene, place, look.colour, 26, progress(t, 0.6F, 1));
    draw_shock_wave(canvas, scene, place, look.colour, 16, progress(t, 0.6F, 0.9F));
}

void draw_effects(Canvas& canvas, const Scene& scene) {
    constexpr float longest_effect = 2;
    for (const Event& event : scene.recent) {
        const float age = scene.seconds_since(event.tick);
        if (age < 0 || age > longest_effect) continue;
        // The ghosts' view gives no place for what a hidden runner did.
        const bool placed = event.seat != no_seat && event.position != Pixel{};
        if (placed && visibility_of(scene.frame, drawn_at(event.position)) > 0)
            draw_seat_effect(canvas, scene, event, age);
        if (event.kind == EventKind::fruit_appeared) {
            draw_shock_wave(canvas, scene, drawn_at(scene.maze().plan().fruit), palette::gold, 20, age / 0.8F);
        } else if (event.kind == EventKind::energizer_dropped) {
            draw_shock_wave(canvas, scene, drawn_at(event.position), palette::gold, 40, age / 0.7F);
        } else if (event.kind == EventKind::portals_opened) {
            for (const Tile tile : scene.maze().plan().portals)
                draw_shock_wave(canvas, scene, drawn_at(tile), palette::accent, 50, age / 1.2F);
        }
    }
    const State& state = scene.state();
    const bool won = state.phase == Phase::over && !state.winners.empty() && scene.frame.rules.roles_swap;
    if (won || state.phase == Phase::cleared) draw_confetti(canvas, scene, scene.phase_seconds());
    if (!won && state.phase != Phase::round_over) return;
    for (const Seat seat : state.winners) {
        if (!is_on_stage(scene.actor(seat))) continue;
        const Vec place = place_of(scene.frame, seat);
        draw_starburst(canvas, scene, place, palette::gold, 110, scene.phase_seconds() / 0.9F);
        draw_shock_wave(canvas, scene, place, palette::gold, 140, scene.phase_seconds() / 1.1F);
    }
}

}  // namespace gobblenet::view
