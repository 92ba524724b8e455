// Shapes are smoothed by a rim one pixel wide that fades to nothing, so no multisampling is needed.
#include "client/view/canvas/canvas.hpp"

#include <array>

#include "client/view/canvas/atlas.hpp"

namespace gobblenet::view {
namespace {

// A shape that covers more pixels than this is worth a draw call without a texture, which software GL fills faster.
constexpr float large_area = 12'000;

using Vertex = Canvas::Vertex;

Vertex plain_vertex(Vec position, Colour colour) {
    return {position, colour, Atlas::white_texel};
}

Vertex* add_quad(Vertex* out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    for (const Vertex* corner : {&a, &b, &c, &a, &c, &d}) *out++ = *corner;
    return out;
}

std::array<Vec, 4> corners_of(const Rect& area) {
    return {area.corner(), area.at(1, 0), area.at(1, 1), area.at(0, 1)};
}

}  // namespace

Canvas::Canvas() : atlas_(std::make_unique<Atlas>()) {}

Canvas::~Canvas() = default;

void Canvas::begin(Vec size) {
    size_ = size;
    pen_ = {};
    pen_.clip = {0, 0, size.x, size.y};
    vertex_count_ = 0;
    batches_.clear();
}

void Canvas::translate(Vec by) {
    pen_.origin = to_pixels(by);
}

void Canvas::scale(Vec factors) {
    pen_.x_axis = pen_.x_axis * factors.x;
    pen_.y_axis = pen_.y_axis * factors.y;
    pen_.scale = std::max(pen_.x_axis.length(), pen_.y_axis.length());
}

void Canvas::rotate(float angle) {
    const Vec turn = Vec::polar(angle);
    const Vec x_axis = pen_.x_axis * turn.x + pen_.y_axis * turn.y;
    pen_.y_axis = pen_.y_axis * turn.x - pen_.x_axis * turn.y;
    pen_.x_axis = x_axis;
}

void Canvas::fade(float opacity) {
    pen_.opacity *= std::clamp(opacity, 0.0F, 1.0F);
}

void Canvas::clip(const Rect& area) {
    const Vec from = to_pixels(area.corner());
    const Vec to = to_pixels(area.at(1, 1));
    const Vec corner{std::round(from.x), std::round(from.y)};
    pen_.clip = pen_.clip.overlap({corner.x, corner.y, std::round(to.x) - corner.x, std::round(to.y) - corner.y});
}

Colour Canvas::ink(Colour colour) const {
    const int weight = static_cast<int>(static_cast<float>(colour.alpha) * pen_.opacity * (256.5F / 255));
    const auto weighted = [&](int level) { return static_cast<std::uint8_t>(level * weight >> 8); };
    return {weighted(colour.red), weighted(colour.green), weighted(colour.blue), weighted(pen_.shines ? 0 : 255)};
}

Vertex* Canvas::append(const std::shared_ptr<const Picture>& source, std::size_t count) {
    if (batches_.empty() || batches_.back().picture != source || batches_.back().clip != pen_.clip) {
        batches_.push_back({source, pen_.clip, vertex_count_});
    }
    if (vertex_count_ + count > vertices_.size()) vertices_.resize(2 * (vertex_count_ + count));
    vertex_count_ += count;
    return vertices_.data() + (vertex_count_ - count);
}

Vertex* Canvas::append_plain(std::size_t count, float area) {
    const bool untextured = area > large_area || batches_.empty() || !batches_.back().picture;
    return untextured ? append(nullptr, count) : append(atlas_->page(), count);
}

void Canvas::stamp(const Rect& part, const Rect& area, Colour top, Colour bottom) {
    add_quad(append(atlas_->page(), 6), {to_pixels(area.corner()), top, part.corner()},
             {to_pixels(area.at(1, 0)), top, part.at(1, 0)}, {to_pixels(area.at(1, 1)), bottom, part.at(1, 1)},
             {to_pixels(area.at(0, 1)), bottom, part.at(0, 1)});
}

void Canvas::picture(const std::shared_ptr<const Picture>& source, const Rect& part, const Rect& area,
                     std::span<const Colour, 4> tints) {
    const std::array places = corners_of(area);
    const std::array texels = corners_of(part);
    const auto corner = [&](int i) { return Vertex{to_pixels(places[i]), ink(tints[i]), texels[i]}; };
    add_quad(append(source, 6), corner(0), corner(1), corner(2), corner(3));
}

// Fills corners_ with the points in pixels. A closed outline's corners point outward whichever way it winds.
void Canvas::trace(std::span<const Vec> points, bool closed) {
    corners_.clear();
    for (const Vec point : points) corners_.push_back({to_pixels(point), {}});
    const std::size_t count = corners_.size();
    float winding = 0;
    Vec normal;
    for (std::size_t i = 0; i < count; ++i) {
        const bool last = i + 1 == count;
        const Vec edge = corners_[last ? 0 : i + 1].position - corners_[i].position;
        const float length = edge.length();
        if (length > 1e-3F && (closed || !last)) normal = edge.turned_left() * (1 / length);
        corners_[i].outward = normal;
        winding += (corners_[i].position - corners_[0].position).dot(edge.turned_left());
    }
    Vec before = closed ? normal : corners_[0].outward;
    const float side = closed && winding < 0 ? -1.0F : 1.0F;
    for (Corner& corner : corners_) {
        const Vec mean = (before + corner.outward) * 0.5F;
        before = corner.outward;
        corner.outward = mean * (side / std::max(mean.dot(mean), 0.25F));
    }
}

// A band beside the traced outline, between two distances from it in pixels.
Vertex* Canvas::ribbon(Vertex* out, bool closed, float from, Colour from_ink, float to, Colour to_ink) const {
    const Corner* before = closed ? &corners_.back() : corners_.data();
    for (const Corner& corner : std::span(corners_).subspan(closed ? 0 : 1)) {
        out = add_quad(out, plain_vertex(before->position + before->outward * from, from_ink),
                       plain_vertex(before->position + before->outward * to, to_ink),
                       plain_vertex(corner.position + corner.outward * to, to_ink),
                       plain_vertex(corner.position + corner.outward * from, from_ink));
        before = &corner;
    }
    return out;
}

void Canvas::add_arc(Vec centre, Vec radii, float from_angle, float to_angle) {
    // With these steps a chord strays from the arc by about an eighth of a pixel.
    const float steps_per_radian = std::sqrt(std::max({radii.x, radii.y, 0.0F}) * pen_.scale);
    const int steps = 1 + static_cast<int>(std::abs(to_angle - from_angle) * steps_per_radian);
    const Vec turn = Vec::polar((to_angle - from_angle) / static_cast<float>(steps));
    Vec spoke = Vec::polar(from_angle);
    for (int i = 0; i <= steps; ++i) {
        outline_.push_back(centre + Vec{spoke.x * radii.x, spoke.y * radii.y});
        spoke = spoke * turn.x - spoke.turned_left() * turn.y;
    }
}

// A parabola, without its last point.
void Canvas::add_bend(Vec from, Vec corner, Vec to) {
    const float bulge = ((from + to) * 0.5F - corner).length() * pen_.scale;
    const int steps = 1 + static_cast<int>(std::sqrt(3 * bulge));
    for (int i = 0; i < steps; ++i) {
        const float t = static_cast<float>(i) / static_cast<float>(steps);
        outline_.push_back(from * ((1 - t) * (1 - t)) + corner * (2 * t * (1 - t)) + to * (t * t));
    }
}

void Canvas::outline_rounded(const Rect& area, float radius) {
    radius = std::min({radius, area.width / 2, area.height / 2});
    outline_.clear();
    float angle = half_turn;
    for (const Vec centre : corners_of(area.inset(radius))) {
        if (radius > 0) {
            add_arc(centre, {radius, radius}, angle, angle + half_turn / 2);
        } else {
            outline_.push_back(centre);
        }
        angle += half_turn / 2;
    }
}

void Canvas::polygon(std::span<const Vec> outline, Vec hub, Paint paint) {
    if (outline.size() < 3) return;
    Vec least = hub;
    Vec most = hub;
    for (const Vec point : outline) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    const Vec extent = most - least;
    if (extent.x <= 0 || extent.y <= 0) return;
    const Colour top = ink(paint.top);
    const Colour bottom = ink(paint.bottom);
    const auto shade = [&](Vec point) {
        return top == bottom ? top : top.mixed(bottom, (point.y - least.y) / extent.y);
    };

    trace(outline, true);
    const auto inner = [&](std::size_t i) {
        return plain_vertex(corners_[i].position - corners_[i].outward * 0.5F, shade(outline[i]));
    };
    const auto outer = [&](std::size_t i) {
        return plain_vertex(corners_[i].position + corners_[i].outward * 0.5F, {});
    };
    Vertex* out = append_plain(9 * outline.size(), extent.x * extent.y * pen_.scale * pen_.scale);
    const Vertex middle = plain_vertex(to_pixels(hub), shade(hub));
    Vertex inner_before = inner(outline.size() - 1);
    Vertex outer_before = outer(outline.size() - 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vertex inner_here = inner(i);
        const Vertex outer_here = outer(i);
        *out++ = middle;
        *out++ = inner_before;
        *out++ = inner_here;
        out = add_quad(out, inner_before, outer_before, outer_here, inner_here);
        inner_before = inner_here;
        outer_before = outer_here;
    }
}

void Canvas::polygon(std::span<const Vec> outline, Paint paint) {
    Vec mean;
    for (const Vec point : outline) mean = mean + point * (1 / static_cast<float>(outline.size()));
    polygon(outline, mean, paint);
}

void Canvas::stroke(std::span<const Vec> points, float width, Colour colour, bool closed) {
    if (points.size() < 2) return;
    const float pixels = width * pen_.scale;
    const Colour solid = ink(colour.faded(pixels));  // A line thinner than a pixel is drawn fainter instead.
    const float core = std::max(0.0F, pixels - 1) / 2;
    const bool has_core = core > 0;
    trace(points, closed);
    Vertex* out = append_plain((has_core ? 18 : 12) * (points.size() - (closed ? 0 : 1)), 0);
    out = ribbon(out, closed, -core - 1, {}, -core, solid);
    out = ribbon(out, closed, core, solid, core + 1, {});
    if (has_core) ribbon(out, closed, -core, solid, core, solid);

    if (closed || pixels < 2) return;
    for (const Vec end : {points.front(), points.back()}) disc(end, {width / 2, width / 2}, colour);
}

void Canvas::fill_below(std::span<const Vec> crest, float level, Paint paint) {
    const Colour top = ink(paint.top);
    const Colour bottom = ink(paint.bottom);
    trace(crest, false);
    Vertex* out = ribbon(append(nullptr, 12 * (crest.size() - 1)), false, 0, top, 1, {});
    for (std::size_t i = 1; i < crest.size(); ++i) {
        out = add_quad(out, plain_vertex(corners_[i - 1].position, top), plain_vertex(corners_[i].position, top),
                       plain_vertex(to_pixels({crest[i].x, level}), bottom),
                       plain_vertex(to_pixels({crest[i - 1].x, level}), bottom));
    }
}

void Canvas::blob(std::initializer_list<Vec> outline, Paint paint) {
    const std::span points(outline);
    outline_.clear();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec corner = points[(i + 1) % points.size()];
        const Vec next = points[(i + 2) % points.size()];
        if (corner != next) {
            add_bend((points[i] + corner) * 0.5F, corner, (corner + next) * 0.5F);
        } else {
            outline_.push_back((points[i] + corner) * 0.5F);
        }
    }
    polygon(outline_, paint);
}

void Canvas::curve(std::initializer_list<Vec> points, float width, Colour colour) {
    const std::span path(points);
    outline_.clear();
    Vec from = path.front();
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const Vec to = i + 2 == path.size() ? path.back() : (path[i] + path[i + 1]) * 0.5F;
        add_bend(from, path[i], to);
        from = to;
    }
    outline_.push_back(path.back());
    stroke(outline_, width, colour);
}

void Canvas::rect(const Rect& area, Paint paint) {
    const std::array corners = corners_of(area);
    const Colour top = ink(paint.top);
    const Colour bottom = ink(paint.bottom);
    add_quad(append_plain(6, area.width * area.height * pen_.scale * pen_.scale),
             plain_vertex(to_pixels(corners[0]), top), plain_vertex(to_pixels(corners[1]), top),
             plain_vertex(to_pixels(corners[2]), bottom), plain_vertex(to_pixels(corners[3]), bottom));
}

void Canvas::rounded_rect(const Rect& area, float radius, Paint paint) {
    if (area.width <= 0 || area.height <= 0) return;
    outline_rounded(area, radius);
    polygon(outline_, area.centre(), paint);
}

void Canvas::rounded_outline(const Rect& area, float radius, float width, Colour colour) {
    outline_rounded(area, radius);
    stroke(outline_, width, colour, true);
}

// A small ellipse costs two triangles.
void Canvas::disc(Vec centre, Vec radii, Paint paint) {
    const float pixels = std::clamp(std::max(radii.x, radii.y) * pen_.scale, 1.0F, Atlas::largest_disc);
    const float radius = std::ceil(pixels);
    const Rect part = atlas_->disc(static_cast<int>(radius)).part;
    stamp(part, Rect::around(centre, radii * (part.width / radius)), ink(paint.top), ink(paint.bottom));
}

void Canvas::ellipse(Vec centre, Vec radii, Paint paint) {
    if (radii.x <= 0 || radii.y <= 0) return;
    if (std::max(radii.x, radii.y) * pen_.scale <= Atlas::largest_disc) {
        disc(centre, radii, paint);
        return;
    }
    outline_.clear();
    add_arc(centre, radii, 0, full_turn);
    outline_.pop_back();
    polygon(outline_, centre, paint);
}

void Canvas::ring(Vec centre, float radius, float width, Colour colour) {
    outline_.clear();
    add_arc(centre, {radius, radius}, 0, full_turn);
    outline_.pop_back();
    stroke(outline_, width, colour, true);
}

void Canvas::arc(Vec centre, float radius, float from_angle, float to_angle, float width, Colour colour) {
    outline_.clear();
    add_arc(centre, {radius, radius}, from_angle, to_angle);
    stroke(outline_, width, colour);
}

void Canvas::line(Vec from, Vec to, float width, Colour colour) {
    const float angle = std::atan2(to.y - from.y, to.x - from.x) - half_turn / 2;
    const float radius = std::max(width, 1 / pen_.scale) / 2;
    outline_.clear();
    add_arc(to, {radius, radius}, angle, angle + half_turn);
    add_arc(from, {radius, radius}, angle + half_turn, angle + full_turn);
    polygon(outline_, colour.faded(width * pen_.scale));
}

void Canvas::glow(Vec centre, float radius, Colour colour) {
    Colour light = ink(colour);
    light.alpha = 0;
    stamp(atlas_->glow().part, Rect::around(centre, {2 * radius, 2 * radius}), light, light);
}

void Canvas::halo(const Rect& area, float radius, float spread, Colour colour) {
    outline_rounded(area, radius);
    trace(outline_, true);
    const float reach = spread * pen_.scale;
    const Colour faint = ink(colour.faded(0.3F));
    Vertex* out = append_plain(12 * outline_.size(), 2 * (area.width + area.height) * pen_.scale * reach);
    out = ribbon(out, true, -0.5F, ink(colour), 0.4F * reach, faint);
    ribbon(out, true, 0.4F * reach, faint, reach, {});
}

}  // namespace gobblenet::view
