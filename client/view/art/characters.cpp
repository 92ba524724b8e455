// Each figure is drawn around the origin with a radius of 1.
#include "client/view/art/characters.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

constexpr Colour pupil_black = Colour::rgb(0x16102E);
constexpr Colour fright_cloak = Colour::rgb(0x3B35B5);
constexpr Colour hollow_cloak = Colour::rgb(0x0B0C16);
constexpr Colour fright_face = Colour::rgb(0xCFE0FF);
constexpr std::array both_sides{-1.0F, 1.0F};

Paint shaded(Colour colour) {
    return {colour.lighter(0.22F), colour.darker(0.1F)};
}

void draw_eye(Canvas& canvas, Vec centre, Vec radii, Vec gaze) {
    canvas.ellipse(centre, radii, palette::white);
    const Vec pupil = centre + Vec{gaze.x * radii.x, gaze.y * radii.y} * 0.36F;
    canvas.ellipse(pupil, radii * 0.5F, pupil_black);
    canvas.circle(pupil - radii * 0.18F, radii.x * 0.18F, palette::white);
}

// Covers the top of an eye. With a positive slant the inner corner is lower, which looks angry.
void draw_lid(Canvas& canvas, Vec eye, float side, float depth, float slant, Colour colour) {
    const float edge = -0.3F + depth;
    const Canvas::Scope scope(canvas, eye);
    canvas.polygon({{0.27F * side, -0.3F},
                    {0.27F * side, edge - slant},
                    {-0.3F * side, edge + slant},
                    {-0.3F * side, -0.36F},
                    {0, -0.37F}},
                   colour);
}

void draw_worn_shape(Canvas& canvas, const Look& look, Vec centre) {
    if (!look.shape) return;
    draw_player_shape(canvas, *look.shape, centre, 0.42F, palette::night);
    draw_player_shape(canvas, *look.shape, centre, 0.32F, look.colour.lighter(0.15F));
}

void draw_feet(Canvas& canvas, const Look& look, Vec ahead) {
    const float stride = swing(look.seconds * 4 + 0.2F);
    const float lift = swing(look.seconds * 4 + 0.45F);
    for (const float side : both_sides) {
        const Vec foot = ahead.x != 0
                             ? Vec{side * stride * 0.55F, 0.96F - 0.14F * std::max(0.0F, lift * side * -ahead.x)}
                             : Vec{side * 0.42F, 0.9F + 0.13F * stride * side};
        canvas.ellipse(foot, {0.39F, 0.26F}, palette::night);
        canvas.ellipse(foot, {0.32F, 0.19F}, Paint(palette::white, Colour::rgb(0xB9BEDC)));
    }
}

void draw_maw(Canvas& canvas, Vec centre, float gape) {
    const Canvas::Scope scope(canvas, centre);
    const float depth = 0.14F + 0.62F * gape;
    const float half = 0.68F - 0.04F * gape;
    canvas.blob({{-half, -0.1F},
                 {-half, -0.1F},
                 {0, 0.02F},
                 {half, -0.1F},
                 {half, -0.1F},
                 {half * 0.95F, depth * 0.5F},
                 {half * 0.45F, depth},
                 {-half * 0.45F, depth},
                 {-half * 0.95F, depth * 0.5F}},
                Colour::rgb(0x3D0B26));
    if (gape > 0.3F) canvas.ellipse({0, depth - 0.15F}, {0.26F, 0.14F}, Colour::rgb(0xFF6F8E));
    for (const float side : both_sides) {
        canvas.polygon({{0.12F * side, -0.02F}, {0.42F * side, -0.06F}, {0.27F * side, 0.24F}}, palette::white);
    }
}

void draw_runner_face(Canvas& canvas, const Look& look, Vec ahead) {
    const Vec face{ahead.x * 0.24F, ahead.y * (ahead.y < 0 ? 0.2F : 0.08F)};
    const bool dazed = look.expression == Expression::dazed;
    if (dazed) {
        canvas.ellipse(face + Vec{0, 0.38F}, {0.22F, 0.27F}, Colour::rgb(0x3D0B26));
    } else {
        draw_maw(canvas, face + Vec{0, 0.06F}, 0.5F + 0.5F * swing(look.seconds * 4.7F + 0.1F));
    }
    for (const float side : both_sides) {
        const Vec eye = face + Vec{side * 0.36F, -0.56F};
        canvas.ellipse(eye, {0.41F, 0.43F}, look.colour.darker(0.55F));
        if (dazed) {
            canvas.ellipse(eye, {0.34F, 0.36F}, palette::white);
            for (const float tilt : both_sides)
                canvas.line(eye - Vec{0.16F, 0.16F * tilt}, eye + Vec{0.16F, 0.16F * tilt}, 0.11F, pupil_black);
        } else {
            draw_eye(canvas, eye, {0.34F, 0.36F}, ahead);
        }
        if (look.expression == Expression::powered)
            canvas.line(eye + Vec{side * 0.34F, -0.38F}, eye + Vec{side * -0.26F, -0.14F}, 0.2F, pupil_black);
    }
}

void draw_crackle(Canvas& canvas, const Look& look) {
    std::array<Vec, 20> spikes{};
    for (std::size_t i = 0; i < spikes.size(); ++i) {
        const float turns = static_cast<float>(i) / spikes.size() + look.seconds * 0.3F;
        spikes[i] = Vec::polar(turns * full_turn, i % 2 == 0 ? 1.5F : 1.08F);
    }
    canvas.polygon(spikes, Paint(palette::white, look.colour.lighter(0.4F)));
}

// `trail` is the side that the tatters stream towards.
void draw_cloak(Canvas& canvas, Vec tip, float trail, float flutter, Paint paint) {
    const Vec right{0.88F + trail * 0.32F, 1 + 0.1F * flutter - 0.1F * trail};
    const Vec middle{trail * 0.42F + 0.1F * flutter, 1.2F - 0.08F * flutter};
    const Vec left{-0.88F + trail * 0.32F, 1 + 0.1F * flutter + 0.1F * trail};
    const float lean = trail * 0.14F;
    canvas.blob({tip,
                 tip,
                 {0.42F, -0.98F},
                 {0.98F, -0.6F},
                 {0.88F, 0.35F},
                 right,
                 right,
                 {0.3F + lean, 0.5F},
                 middle,
                 middle,
                 {-0.3F + lean, 0.5F},
                 left,
                 left,
                 {-0.88F, 0.35F},
                 {-0.98F, -0.6F},
                 {-0.42F, -0.98F}},
                paint);
}

// The computer's ghosts differ in outline as well as in colour.
void draw_headgear(Canvas& canvas, Personality personality, Colour cloak) {
    for (const float side : both_sides) {
        if (personality == Personality::chaser) {
            canvas.blob({{side * 0.4F, -0.75F},
                         {side * 0.7F, -0.95F},
                         {side * 0.9F, -1.35F},
                         {side * 0.9F, -1.35F},
                         {side * 1.15F, -0.75F},
                         {side * 0.7F, -0.4F}},
                        cloak.lighter(0.7F));
        } else if (personality == Personality::ambusher) {
            canvas.polygon({{side * 0.7F, -0.5F}, {side * 1.35F, -0.8F}, {side * 1.15F, -0.2F}, {side * 0.8F, 0.1F}},
                           cloak.darker(0.12F));
        } else if (personality == Personality::flanker) {
            canvas.circle({side * 0.76F, -0.8F}, 0.34F, cloak.lighter(0.15F));
            canvas.circle({side * 0.78F, -0.82F}, 0.18F, cloak.darker(0.45F));
        }
    }
}

void draw_hunting_face(Canvas& canvas, const Look& look, Vec face, Vec ahead) {
    const Colour shadow = look.colour.mixed(palette::night, 0.88F);
    canvas.ellipse(face, {0.72F, 0.53F}, shadow);
    const Personality personality = look.shape ? Personality::chaser : look.personality;
    for (const float side : both_sides) {
        const Vec eye = face + Vec{side * 0.3F, 0} + ahead * 0.06F;
        const float size = personality == Personality::flanker ? 1 + 0.16F * side : 1;
        draw_eye(canvas, eye, Vec{0.26F, 0.32F} * size, ahead);
        if (ahead.y < 0) continue;
        if (personality == Personality::chaser) draw_lid(canvas, eye, side, 0.11F, 0.12F, shadow);
        if (personality == Personality::drifter) draw_lid(canvas, eye, side, 0.17F, -0.05F, shadow);
    }
}

void draw_scared_face(Canvas& canvas, Vec face, Vec ahead, Colour skin, Colour features) {
    canvas.ellipse(face, {0.68F, 0.58F}, skin);
    for (const float side : both_sides) {
        const Vec eye = face + Vec{side * 0.3F, -0.12F} + ahead * 0.08F;
        canvas.circle(eye, 0.12F, features);
        canvas.line(eye + Vec{side * 0.18F, -0.16F}, eye + Vec{side * -0.1F, -0.3F}, 0.07F, features);
    }
    canvas.ellipse(face + Vec{0, 0.27F}, {0.17F, 0.22F}, features);
}

void draw_flying_eyes(Canvas& canvas, const Look& look, Vec ahead) {
    for (const float behind : {1.0F, 2.0F, 3.0F}) {
        const Vec wobble = ahead.turned_left() * (0.12F * swing(look.seconds * 5 - behind * 0.3F));
        canvas.circle(ahead * (-0.45F - behind * 0.36F) + wobble, 0.26F - behind * 0.05F,
                      look.colour.faded(1 - behind * 0.22F));
    }
    canvas.glow({}, 1.4F, look.colour.faded(0.7F));
    for (const float side : both_sides) draw_eye(canvas, {side * 0.33F, 0}, {0.3F, 0.36F}, ahead);
}

}  // namespace

void draw_runner(Canvas& canvas, Vec centre, float radius, const Look& look) {
    const Canvas::Scope scope(canvas, centre, radius);
    const Vec ahead = vector_of(look.heading);
    if (look.expression == Expression::powered) draw_crackle(canvas, look);
    draw_feet(canvas, look, ahead);

    const float hop = swing(look.seconds * 8);
    canvas.translate({0, -0.03F * hop});
    canvas.rotate(ahead.x * 0.1F);
    if (look.shape && !look.crowned) {
        const Vec bobble{-ahead.x * 0.5F, -1.36F + 0.05F * hop};
        canvas.curve({{0, -0.7F}, {0, -1.15F}, bobble}, 0.11F, look.colour.lighter(0.15F));
        draw_worn_shape(canvas, look, bobble);
    }
    const Vec body{1 + 0.025F * hop, 0.88F - 0.025F * hop};
    canvas.ellipse({0, 0.02F}, body + Vec{0.08F, 0.08F}, palette::night);
    canvas.ellipse({0, 0.02F}, body, shaded(look.colour));
    canvas.ellipse({-0.72F, -0.2F}, {0.12F, 0.17F}, palette::white.faded(0.45F));
    draw_runner_face(canvas, look, ahead);
    if (look.crowned) draw_crown(canvas, {0, -1.42F}, 0.68F);
}

void draw_ghost(Canvas& canvas, Vec centre, float radius, const Look& look) {
    const Canvas::Scope scope(canvas, centre, radius);
    const Vec ahead = vector_of(look.heading);
    if (look.expression == Expression::eyes) {
        draw_flying_eyes(canvas, look, ahead);
        return;
    }
    const bool flashing = look.expression == Expression::flashing;
    const bool scared = flashing || look.expression == Expression::frightened;
    const Colour scared_cloak = flashing ? palette::white : fright_cloak;
    const Colour hunting_cloak = look.hollow ? hollow_cloak : look.colour;
    const Colour cloak = scared ? scared_cloak : hunting_cloak;
    const Colour hunting_rim = look.hollow ? look.colour.lighter(0.35F) : palette::night;
    const Colour scared_rim = look.shape ? look.colour : fright_face;
    const float flutter = swing(look.seconds * (scared ? 5 : 2.5F));
    const Vec tip{-ahead.x * 0.5F - flutter * 0.08F, -1.28F};

    canvas.translate({scared ? 0.04F * swing(look.seconds * 11) : 0, 0.05F * swing(look.seconds * 1.25F)});
    if (!look.shape) draw_headgear(canvas, look.personality, look.hollow && !scared ? look.colour : cloak);
    {
        const Canvas::Scope rim(canvas, {}, look.hollow ? 1.16F : 1.11F);
        draw_cloak(canvas, tip, -ahead.x, flutter, scared ? scared_rim : hunting_rim);
    }
    draw_cloak(canvas, tip, -ahead.x, flutter,
               look.hollow && !scared ? Paint(cloak) : Paint(cloak.lighter(0.2F), cloak.mixed(fright_cloak, 0.25F)));
    if (look.crowned) {
        draw_crown(canvas, {tip.x * 0.5F, -1.4F}, 0.68F);
    } else {
        draw_worn_shape(canvas, look, tip);
    }
    if (!look.shape && look.personality == Personality::drifter) canvas.circle(tip, 0.22F, cloak.lighter(0.7F));

    const Vec face{ahead.x * 0.11F, -0.2F + ahead.y * 0.11F};
    if (flashing) {
        draw_scared_face(canvas, face, ahead, fright_cloak, palette::white);
    } else if (scared) {
        draw_scared_face(canvas, face, ahead, fright_face, pupil_black);
    } else {
        draw_hunting_face(canvas, look, face, ahead);
    }
}

void draw_crown(Canvas& canvas, Vec centre, float radius) {
    const auto draw = [&](float size, Paint paint) {
        const Canvas::Scope scope(canvas, centre, radius * size);
        constexpr std::array<Vec, 7> outline{
            {{-1, -0.55F}, {-0.48F, -0.05F}, {0, -0.8F}, {0.48F, -0.05F}, {1, -0.55F}, {0.78F, 0.6F}, {-0.78F, 0.6F}}};
        canvas.polygon(outline, {0, 0.35F}, paint);
    };
    draw(1.24F, palette::night);
    draw(1, Paint(palette::gold.lighter(0.5F), palette::gold.darker(0.1F)));
    canvas.circle(centre + Vec{0, 0.25F * radius}, 0.17F * radius, palette::danger);
}

void draw_help_sign(Canvas& canvas, Vec centre, float radius) {
    const Canvas::Scope scope(canvas, centre, radius);
    canvas.polygon({{-0.85F, -0.8F}, {0, -1.1F}, {0.85F, -0.8F}, {0.75F, 0.45F}, {0, 1.2F}, {-0.75F, 0.45F}},
                   shaded(palette::good));
}

void draw_portrait(Canvas& canvas, Role role, int colour, Vec centre, float radius, float seconds) {
    const Look look{.colour = player_colour(colour), .shape = colour, .seconds = seconds};
    // The shape on its head stays inside the circle too.
    const Vec body = centre + Vec{0, 0.2F * radius};
    (role == Role::ghost ? draw_ghost : draw_runner)(canvas, body, 0.74F * radius, look);
}

}  // namespace gobblenet::view
