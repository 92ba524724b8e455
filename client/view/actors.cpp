#include "client/view/canvas.hpp"
#include "client/view/motion.hpp"
#include "client/view/palette.hpp"
#include "client/view/playfield.hpp"
#include "common/game/queries.hpp"

namespace gobblenet {
namespace {

constexpr float farthest_spill = 3 * actor_radius;  // Of a sprite with its glow.

// Ghosts make way for a lone runner's death and for the end of a level.
float ghost_opacity(const Scene& scene) {
    const Phase phase = scene.state().phase;
    return phase == Phase::dying || phase == Phase::cleared ? 1 - progress(scene.phase_seconds(), 0.7F, 1) : 1;
}

void draw_shield(Canvas& canvas, const Scene& scene, Vec place, const Actor& actor) {
    const float left = -scene.seconds_since(actor.safe_until) * ticks_per_second / timing::spawn_protection;
    canvas.circle(place, 9, palette::accent.faded(0.2F));
    canvas.arc(place, 9, -half_turn / 2, -half_turn / 2 + full_turn * std::clamp(left, 0.0F, 1.0F), 0.8F,
               palette::accent.lighter(0.5F));
}

// The runner that reached a portal whirls into it; after any other last dot the runners dance.
void draw_victor(Canvas& canvas, const Scene& scene, Vec place, Look look) {
    const float age = scene.phase_seconds();
    const float motion = scene.options.reduced_motion ? 0 : 1;
    const bool in_portal =
        scene.state().portals_open && std::ranges::any_of(scene.maze().plan().portals, [&](Tile tile) {
            return (drawn_at(tile) - place).length() < tile_size;
        });
    const Canvas::Scope scope(canvas, place);
    look.heading = Direction::down;
    look.seconds = age * 0.5F;
    if (in_portal) {
        canvas.rotate(motion * 7 * age * age);
        canvas.scale(1 - eased(progress(age, 0.2F, 1.5F)));
    } else {
        canvas.translate({0, -2.5F * motion * std::abs(swing(age))});
        canvas.rotate(motion * 0.25F * swing(age));
    }
    draw_runner(canvas, {}, actor_radius, look);
}

void draw_runner_at(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const Actor& runner = scene.actor(seat);
    const Look look = look_of(scene, seat);
    if (runner.status == Status::dying) {
        const bool alone = scene.state().phase == Phase::dying;
        const float age = scene.seconds_since(runner.status_since);
        draw_demise(canvas, scene, place, look, alone ? progress(age, 0.8F, 2.9F) : progress(age, 0.2F, 1.7F));
    } else if (scene.state().phase == Phase::cleared) {
        draw_victor(canvas, scene, place, look);
    } else {
        const bool powered = look.expression == Expression::powered;
        canvas.glow(place, powered ? farthest_spill : 13, look.colour.faded(powered ? 0.7F : 0.35F));
        draw_runner(canvas, place, actor_radius * (powered ? 1.2F : 1), look);
    }
}

void draw_ghost_at(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const Look look = look_of(scene, seat);
    if (scene.actor(seat).status == Status::eaten) return;
    const Canvas::Scope scope(canvas);
    canvas.fade(ghost_opacity(scene));
    if (look.expression == Expression::normal) canvas.glow(place, 12, look.colour.faded(0.28F));
    draw_ghost(canvas, place, actor_radius, look);
}

void draw_actor(Canvas& canvas, const Scene& scene, Seat seat) {
    const Actor& actor = scene.actor(seat);
    if (!is_on_stage(actor)) return;
    at_each_copy(scene.maze(), place_of(scene.frame, seat), farthest_spill, [&](Vec place) {
        (actor.role == Role::runner ? draw_runner_at : draw_ghost_at)(canvas, scene, seat, place);
        if (is_protected(scene.state(), actor)) draw_shield(canvas, scene, place, actor);
    });
}

// A label goes over an actor's head, or under its feet where the maze ends.
float label_side(const Scene& scene, Vec place) {
    return place.y < 13 + scene.label_size ? 1 : -1;
}

void draw_name_tag(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const float size = scene.label_size;
    const std::string_view name = name_of(scene.frame, seat);
    const float width = std::min(canvas.text_width(name, size), 6 * size);
    const float left =
        std::clamp(place.x - (width + size) / 2, 0.0F, std::max(0.0F, bounds_of(scene.maze()).width - width - size));
    const float y = place.y + label_side(scene, place) * (10.5F + size / 2);
    const int colour = (*scene.frame.roster)[seat].colour;
    canvas.rounded_rect({left - 0.3F * size, y - 0.62F * size, width + 1.7F * size, 1.24F * size}, size,
                        palette::night.faded(0.62F));
    draw_badge(canvas, colour, {left + 0.4F * size, y}, 0.36F * size);
    canvas.text(name, {left + size, y},
                {.size = size, .colour = player_colour(colour).lighter(0.55F), .max_width = width});
}

// It fills as the wait runs out.
void draw_reverse_cooldown(Canvas& canvas, const Scene& scene, const Actor& ghost, Vec place) {
    const float wait = -scene.seconds_since(ghost.reverse_ready) * ticks_per_second / timing::ghost_reverse_cooldown;
    if (ghost.role != Role::ghost || ghost.blue || wait <= 0 || wait > 1) return;
    canvas.ring(place, 9.5F, 1.5F, palette::night);
    canvas.arc(place, 9.5F, -half_turn / 2, -half_turn / 2 + full_turn * (1 - wait), 1.3F, palette::danger);
}

void draw_own_marker(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const Actor& actor = scene.actor(seat);
    const Colour colour = colour_of(scene.frame, seat);
    const float size = scene.label_size;
    const float side = label_side(scene, place);
    const bool settling = scene.state().phase == Phase::ready || is_protected(scene.state(), actor);
    const bool crowded = players_of(scene.state()).count() > 1 || actor.role == Role::ghost;
    if (!settling && !crowded) return;
    if (crowded && !is_protected(scene.state(), actor)) canvas.ring(place, 9.5F, 0.7F, palette::white.faded(0.85F));
    draw_reverse_cooldown(canvas, scene, actor, place);

    const Vec tip = place + Vec{0, side * (11.8F + 0.15F * size * swing(scene.ambient_seconds * 1.5F))};
    for (const auto& [grow, ink] : {std::pair{0.25F, palette::night}, std::pair{0.0F, palette::white}}) {
        const float half = size * (0.65F + 1.6F * grow);
        const float back = side * size * (0.9F + grow * 0.7F);
        canvas.polygon({tip - Vec{0, side * size * grow}, tip + Vec{half, back}, tip + Vec{-half, back}}, ink);
    }
    const bool shared = scene.frame.own_seats.count() > 1;
    if (!shared && (!settling || !crowded)) return;
    canvas.text(
        shared ? name_of(scene.frame, seat) : "YOU", tip + Vec{0, side * size * 1.9F},
        {.size = size * 1.25F, .colour = colour.lighter(0.4F), .align = Align::centre, .outline = palette::night});
}

}  // namespace

void draw_actors(Canvas& canvas, const Scene& scene) {
    const SeatSet own = scene.frame.own_seats;
    for (const Role role : {Role::ghost, Role::runner}) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (scene.actor(seat).role == role && !own.has(seat)) draw_actor(canvas, scene, seat);
        }
    }
    for (const Seat seat : own) draw_actor(canvas, scene, seat);
}

void draw_name_tags(Canvas& canvas, const Scene& scene) {
    const SeatSet players = players_of(scene.state());
    if (players.count() < 2) return;
    for (const Seat seat : players) {
        const Actor& actor = scene.actor(seat);
        // In the house ghosts stand so close that their tags would hide each other.
        const bool outdoors = actor.status == Status::roaming || actor.status == Status::eyes;
        if (!is_on_stage(actor) || !outdoors || scene.frame.own_seats.has(seat)) continue;
        const Canvas::Scope scope(canvas);
        if (actor.role == Role::ghost) canvas.fade(ghost_opacity(scene));
        at_each_copy(scene.maze(), place_of(scene.frame, seat), 0,
                     [&](Vec place) { draw_name_tag(canvas, scene, seat, place); });
    }
}

void draw_own_markers(Canvas& canvas, const Scene& scene) {
    if (scene.state().phase != Phase::ready && scene.state().phase != Phase::playing) return;
    for (const Seat seat : scene.frame.own_seats) {
        if (!is_on_stage(scene.actor(seat)) || scene.actor(seat).status == Status::dying) continue;
        at_each_copy(scene.maze(), place_of(scene.frame, seat), 0,
                     [&](Vec place) { draw_own_marker(canvas, scene, seat, place); });
    }
}

}  // namespace gobblenet
