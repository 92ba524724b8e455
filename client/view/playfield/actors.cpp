#include <array>
#include <numeric>
#include <tuple>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/game/power.hpp"

namespace gobblenet::view {
namespace {

constexpr float farthest_spill = 3 * actor_radius;  // Of a sprite with its glow.

float opacity_of(const Scene& scene, Seat seat) {
    if (scene.actor(seat).role == Role::runner) return visibility_of(scene.frame, place_of(scene.frame, seat));
    // Ghosts make way for a lone runner's death and for the end of a level.
    const Phase phase = scene.state().phase;
    return phase == Phase::dying || phase == Phase::cleared ? 1 - progress(scene.phase_seconds(), 0.7F, 1) : 1;
}

// Clockwise from the top, for this share of a circle.
void draw_dial(Canvas& canvas, Vec place, float radius, float share, float width, Colour colour) {
    canvas.arc(place, radius, -half_turn / 2, -half_turn / 2 + full_turn * std::clamp(share, 0.0F, 1.0F), width,
               colour);
}

void draw_shield(Canvas& canvas, const Scene& scene, Vec place, const Actor& actor) {
    const float left = -scene.seconds_since(actor.safe_until) * ticks_per_second / timing::spawn_protection;
    canvas.circle(place, 9, palette::accent.faded(0.2F));
    draw_dial(canvas, place, 9, left, 0.8F, palette::accent.lighter(0.5F));
}

// What a runner's rivals and hunters need to know: its shields, the reach of its power, and its time in the storm.
void draw_runner_signs(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const State& state = scene.state();
    const Actor& runner = scene.actor(seat);
    if (state.phase != Phase::playing || !is_running(runner)) return;
    for (int shield = 0; shield < runner.shields; ++shield) {
        canvas.ring(place, 10 + 1.5F * static_cast<float>(shield), 0.7F, palette::good.faded(0.85F));
    }
    if (has_personal_power(state) && eats_rivals(state, runner)) {
        const Colour aura = Colour::rgb(0x8F9BFF);
        canvas.circle(place, fright_radius, aura.faded(0.08F));
        canvas.ring(place, fright_radius, 0.6F, aura.faded(0.5F));
    }
    if (state.alarm.has(seat)) {
        const float t = fraction(scene.ambient_seconds * 1.2F + 0.4F);
        canvas.ring(place, 9 + 9 * t, 1.6F, palette::danger.faded(1 - t));
    }
    if (runner.lost_at != 0) {
        const float left = -scene.seconds_since(runner.lost_at) * ticks_per_second / royale::storm_grace;
        canvas.ring(place, 13, 2.4F, palette::night);
        draw_dial(canvas, place, 13, left, 2, palette::danger);
    }
}

void draw_shadow(Canvas& canvas, const Scene& scene, const Shadow& shadow) {
    const Vec place = Vec{shadow.position.x, shadow.position.y} + drawn_at(Pixel{});
    const Canvas::Scope scope(canvas);
    canvas.fade(0.4F);
    at_each_copy(scene.maze(), place, farthest_spill, [&](Vec copy) {
        draw_runner(canvas, copy, actor_radius,
                    {.colour = palette::dim_text, .heading = shadow.heading, .seconds = (place.x + place.y) / 75});
    });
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
        canvas.glow(place, powered ? farthest_spill : 15, look.colour.faded(powered ? 0.8F : 0.55F));
        const bool stands_out = is_crowded(scene.frame);
        const float radius = actor_radius * (stands_out ? 1.22F : 1) * (powered ? 1.15F : 1);
        if (stands_out) {
            canvas.glow(place, farthest_spill, palette::white.faded(0.5F));
            canvas.ellipse(place, Vec{1.2F, 1.1F} * radius, palette::white);
        }
        draw_runner(canvas, place, radius, look);
    }
}

void draw_ghost_at(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const Look look = look_of(scene, seat);
    if (scene.actor(seat).status == Status::eaten) return;

    const bool recedes = is_crowded(scene.frame) && !scene.frame.own_seats.has(seat);
    if (look.expression == Expression::normal && !recedes && !look.hollow)
        canvas.glow(place, 12, look.colour.faded(0.4F));
    draw_ghost(canvas, place, actor_radius * (recedes ? 0.88F : 1), look);
}

void draw_actor(Canvas& canvas, const Scene& scene, Seat seat) {
    const Actor& actor = scene.actor(seat);
    if (!is_on_stage(actor)) return;
    const Canvas::Scope scope(canvas);
    canvas.fade(opacity_of(scene, seat));
    at_each_copy(scene.maze(), place_of(scene.frame, seat), farthest_spill, [&](Vec place) {
        const float reach = actor.status == Status::dying ? 2 * farthest_spill : farthest_spill;
        if (canvas.visible_area().inset(-reach).contains(place))
            (actor.role == Role::runner ? draw_runner_at : draw_ghost_at)(canvas, scene, seat, place);
        if (is_protected(scene.state(), actor) && scene.state().phase == Phase::playing)
            draw_shield(canvas, scene, place, actor);
        draw_runner_signs(canvas, scene, seat, place);
    });
}

// Ghosts, then runners, then the player's own seats on top.
std::array<Seat, max_seats> drawing_order(const Scene& scene) {
    std::array<Seat, max_seats> seats{};
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](Seat seat) {
        return std::tuple(scene.frame.own_seats.has(seat), scene.actor(seat).role == Role::runner, seat);
    });
    return seats;
}

bool can_be_labelled(const Actor& actor) {
    return is_on_stage(actor) && actor.status != Status::eaten && actor.status != Status::dying;
}

// A label goes over an actor's head, or under its feet where the maze ends.
float label_side(const Scene& scene, Vec place) {
    return place.y < 11 + 1.3F * scene.label_size ? 1 : -1;
}

Rect tag_area(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const float size = scene.label_size;
    const float name_width = std::min(canvas.text_width(name_of(scene.frame, seat), size), 6 * size);
    const float clearance = wears_crown(scene.frame, seat) ? 15.5F : 12;
    Rect tag = Rect::around(place + Vec{0, label_side(scene, place) * (clearance + size / 2)},
                            {name_width + 1.7F * size, 1.3F * size});
    tag.x = std::max(0.0F, std::min(tag.x, bounds_of(scene.maze()).width - tag.width));
    return tag;
}

// A tag fades as it slides under another, or over someone else, whose tag it would seem to be.
float tag_opacity(const Scene& scene, Seat seat, const Rect& tag, const std::vector<Rect>& drawn) {
    float hidden = 0;
    const auto depth_in = [&](const Rect& other) {
        return std::min(tag.overlap(other).width, tag.overlap(other).height);
    };
    for (const Rect& other : drawn) hidden = std::max(hidden, depth_in(other));
    const bool runs = scene.actor(seat).role == Role::runner;
    for (Seat other = 0; other < max_seats; ++other) {
        const Vec place = place_of(scene.frame, other);
        if (other == seat || !can_be_labelled(scene.actor(other))) continue;
        // A runner's tag points at a figure that is unlike any ghost.
        const bool is_mistakable = !runs || scene.actor(other).role == Role::runner;
        const float depth = depth_in(Rect::around(place, Vec{2, is_mistakable ? 5.0F : 2.0F} * actor_radius));
        if (depth > hidden && visibility_of(scene.frame, place) > 0) hidden = depth;
    }
    return progress(hidden, 0.5F * scene.label_size, 0.1F * scene.label_size);
}

void draw_name_tag(Canvas& canvas, const Scene& scene, Seat seat, Vec place, std::vector<Rect>& drawn) {
    const float size = scene.label_size;
    const Rect tag = tag_area(canvas, scene, seat, place);
    const float opacity = tag_opacity(scene, seat, tag, drawn);
    if (opacity == 0) return;
    drawn.push_back(tag);
    if (!canvas.visible_area().inset(-tag.width).contains(tag.centre())) return;

    const int colour = (*scene.frame.roster)[seat].colour;
    const Canvas::Scope scope(canvas);
    canvas.fade(opacity);
    const float towards = -label_side(scene, place);
    const Vec base{place.x, tag.centre().y + towards * tag.height / 2};
    canvas.polygon({base - Vec{0.3F * size, 0}, base + Vec{0.3F * size, 0}, base + Vec{0, towards * 0.36F * size}},
                   player_colour(colour));
    canvas.rounded_rect(tag, size, palette::night.faded(0.7F));
    draw_badge(canvas, colour, tag.at(0, 0.5F) + Vec{0.7F * size, 0}, 0.36F * size);
    canvas.text(name_of(scene.frame, seat), tag.at(0, 0.5F) + Vec{1.3F * size, 0},
                {.size = size, .colour = player_colour(colour).lighter(0.55F), .max_width = 6 * size});
}

// Whether this many tags would leave the maze readable.
bool has_room_for_tags(const Scene& scene, int count) {
    constexpr float largest_share = 0.035F;
    const Rect maze = bounds_of(scene.maze());
    const float usual_area = 6 * scene.label_size * scene.label_size;
    return static_cast<float>(count) * usual_area <= largest_share * maze.width * maze.height;
}

// It fills as the wait runs out.
void draw_reverse_cooldown(Canvas& canvas, const Scene& scene, const Actor& ghost, Vec place) {
    const float wait = -scene.seconds_since(ghost.reverse_ready) * ticks_per_second / timing::ghost_reverse_cooldown;
    if (ghost.role != Role::ghost || ghost.blue || wait <= 0 || wait > 1) return;
    canvas.ring(place, 9.5F, 1.5F, palette::night);
    draw_dial(canvas, place, 9.5F, 1 - wait, 1.3F, palette::danger);
}

void draw_portal_pointer(Canvas& canvas, const Scene& scene, Vec place) {
    const auto way_to = [&](Tile portal) { return drawn_at(portal) - place; };
    const Vec way =
        way_to(std::ranges::min(scene.maze().plan().portals, {}, [&](Tile portal) { return way_to(portal).length(); }));
    if (way.length() < 3 * tile_size) return;
    const Vec ahead = way * (1 / way.length());
    const Vec base = place + ahead * (12 + swing(scene.ambient_seconds * 1.5F));
    canvas.polygon({base + ahead * 6, base + ahead.turned_left() * 3.6F, base - ahead.turned_left() * 3.6F},
                   palette::accent);
}

void draw_own_marker(Canvas& canvas, const Scene& scene, Seat seat, Vec place) {
    const Actor& actor = scene.actor(seat);
    const Colour colour = colour_of(scene.frame, seat);
    const float size = scene.label_size;
    const float side = label_side(scene, place);
    const int players = players_of(scene.state()).count();
    const bool settling = scene.state().phase == Phase::ready || is_protected(scene.state(), actor);
    const bool crowded = players > 1 || actor.role == Role::ghost;
    if (scene.state().portals_open && actor.role == Role::runner) draw_portal_pointer(canvas, scene, place);
    if (!settling && !crowded) return;
    if (crowded && !is_protected(scene.state(), actor))
        canvas.ring(place, actor.role == Role::runner && is_crowded(scene.frame) ? 11.5F : 9.5F, 0.2F * size,
                    palette::white);
    draw_reverse_cooldown(canvas, scene, actor, place);

    const float clearance = wears_crown(scene.frame, seat) && side < 0 ? 15 : 11.8F;
    const Vec tip = place + Vec{0, side * (clearance + 0.15F * size * swing(scene.ambient_seconds * 1.5F))};
    for (const auto& [grow, ink] : {std::pair{0.25F, palette::night}, std::pair{0.0F, palette::white}}) {
        const float half = size * (0.65F + 1.6F * grow);
        const float back = side * size * (0.9F + grow * 0.7F);
        canvas.polygon({tip - Vec{0, side * size * grow}, tip + Vec{half, back}, tip + Vec{-half, back}}, ink);
    }
    const bool shared = scene.frame.own_seats.count() > 1;
    if (!shared && players <= 4 && !(settling && crowded)) return;
    canvas.text(
        shared ? name_of(scene.frame, seat) : "YOU", tip + Vec{0, side * size * 1.9F},
        {.size = size * 1.25F, .colour = colour.lighter(0.7F), .align = Align::centre, .outline = palette::night});
}

}  // namespace

void draw_actors(Canvas& canvas, const Scene& scene) {
    if (scene.options.goal.shadow) draw_shadow(canvas, scene, *scene.options.goal.shadow);
    for (const Seat seat : drawing_order(scene)) draw_actor(canvas, scene, seat);
}

void draw_name_tags(Canvas& canvas, const Scene& scene) {
    const int players = players_of(scene.state()).count();
    if (players < 2 || !has_room_for_tags(scene, count_role(scene.state(), Role::runner) / 2)) return;
    const bool names_ghosts = has_room_for_tags(scene, players);
    std::array seats = drawing_order(scene);
    std::ranges::reverse(seats);
    std::vector<Rect> drawn;
    for (const Seat seat : seats) {
        const Actor& actor = scene.actor(seat);
        if (!actor.is_player() || !can_be_labelled(actor) || scene.frame.own_seats.has(seat)) continue;
        if (actor.role == Role::ghost && !names_ghosts) continue;
        const Canvas::Scope scope(canvas);
        canvas.fade(opacity_of(scene, seat));
        at_each_copy(scene.maze(), place_of(scene.frame, seat), 0,
                     [&](Vec place) { draw_name_tag(canvas, scene, seat, place, drawn); });
    }
}

void draw_own_markers(Canvas& canvas, const Scene& scene) {
    if (scene.state().phase != Phase::ready && scene.state().phase != Phase::playing) return;
    for (const Seat seat : scene.frame.own_seats) {
        if (!can_be_labelled(scene.actor(seat))) continue;
        at_each_copy(scene.maze(), place_of(scene.frame, seat), 0,
                     [&](Vec place) { draw_own_marker(canvas, scene, seat, place); });
    }
}

}  // namespace gobblenet::view
