// Shapes are smoothed by a rim one pixel wide that fades to nothing, so no multisampling is needed.
#include "client/view/canvas/canvas.hpp"

#include <array>
#include <utility>

#include "client/view/canvas/atlas.hpp"

namespace gobblenet::view {
namespace {

// A shape that covers more pixels than this is worth a draw call without a texture, which software GL fills faster.
constexpr float large_area = 12'000;

using Vertex = Canvas::Vertex;

Vertex plain_vertex(Vec position, Colour colour) {
    return {position, colour, Atlas::white_texel};
}

std::array<Vec, 4> corners_of(const Rect& area) {
    return {area.corner(), area.at(1, 0), area.at(1, 1), area.at(0, 1)};
}

}  // namespace

// Room for one shape's vertices, of which every three in a row make a triangle. When it ends it repeats the first and
// the last, so that the triangles which join it to its neighbours have no area.
class Canvas::Strip {
public:
    explicit Strip(std::span<Vertex> room) : room_(room) {}
    Strip(const Strip&) = delete;
    Strip& operator=(const Strip&) = delete;
    ~Strip() {
        room_.front() = room_[1];
        room_.back() = room_[room_.size() - 2];
    }

    Vertex& operator[](std::size_t index) const { return room_[index + 1]; }

private:
    std::span<Vertex> room_;
};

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

Rect Canvas::visible_area() const {
    const Vec corner = pen_.clip.corner() - pen_.origin;
    return {corner.x / pen_.x_axis.x, corner.y / pen_.y_axis.y, pen_.clip.width / pen_.x_axis.x,
            pen_.clip.height / pen_.y_axis.y};
}

Colour Canvas::ink(Colour colour) const {
    const int weight = static_cast<int>(static_cast<float>(colour.alpha) * pen_.opacity * (256.5F / 255));
    const auto weighted = [&](int level) { return static_cast<std::uint8_t>(level * weight >> 8); };
    return {weighted(colour.red), weighted(colour.green), weighted(colour.blue), weighted(pen_.shines ? 0 : 255)};
}

Canvas::Strip Canvas::append(const std::shared_ptr<const Picture>& source, bool is_plain, std::size_t count) {
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    if (last == nullptr || last->picture != source || last->is_plain != is_plain || last->clip != pen_.clip) {
        batches_.push_back({source, is_plain, pen_.clip, vertex_count_});
    }
    const std::size_t first = std::exchange(vertex_count_, vertex_count_ + count + 2);
    if (vertex_count_ > vertices_.size()) vertices_.resize(2 * vertex_count_);
    return Strip(std::span(vertices_).subspan(first, count + 2));
}

Canvas::Strip Canvas::append_plain(std::size_t count, float area) {
    return append(atlas_->page(), area > large_area || batches_.empty() || batches_.back().is_plain, count);
}

void Canvas::stamp(const Rect& part, const Rect& area, Colour top, Colour bottom) {
    const Vec corner = to_pixels(area.corner());
    const Vec across = pen_.x_axis * area.width;
    const Vec down = pen_.y_axis * area.height;
    const Strip strip = append(atlas_->page(), false, 4);
    strip[0] = {corner + down, bottom, {part.x, part.bottom()}};
    strip[1] = {corner, top, part.corner()};
    strip[2] = {corner + across + down, bottom, {part.right(), part.bottom()}};
    strip[3] = {corner + across, top, {part.right(), part.y}};
}

void Canvas::picture(const std::shared_ptr<const Picture>& source, const Rect& part, const Rect& area,
                     std::span<const Paint> tints) {
    const Strip strip = append(source, false, 2 * tints.size());
    for (std::size_t i = 0; i < tints.size(); ++i) {
        const float across = static_cast<float>(i) / static_cast<float>(tints.size() - 1);
        strip[2 * i] = {to_pixels(area.at(across, 1)), ink(tints[i].bottom), part.at(across, 1)};
        strip[2 * i + 1] = {to_pixels(area.at(across, 0)), ink(tints[i].top), part.at(across, 0)};
    }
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
void Canvas::ribbon(bool closed, float from, Colour from_ink, float to, Colour to_ink, float area) {
    const std::size_t count = corners_.size() + (closed ? 1 : 0);
    const Strip strip = append_plain(2 * count, area);
    for (std::size_t i = 0; i < count; ++i) {
        const auto [position, outward] = corners_[i < corners_.size() ? i : 0];
        strip[2 * i] = plain_vertex(position + outward * to, to_ink);
        strip[2 * i + 1] = plain_vertex(position + outward * from, from_ink);
    }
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

    // Once round for the rim, and once more for the inside.
    const std::size_t lap = 2 * (outline.size() + 1);
    const Strip strip = append_plain(2 * lap, extent.x * extent.y * pen_.scale * pen_.scale);
    const Vertex middle = plain_vertex(to_pixels(hub), shade(hub));
    for (std::size_t i = 0; i <= outline.size(); ++i) {
        const std::size_t point = i < outline.size() ? i : 0;
        const auto [position, outward] = corners_[point];
        const Vertex inner = plain_vertex(position - outward * 0.5F, shade(outline[point]));
        strip[2 * i] = plain_vertex(position + outward * 0.5F, {});
        strip[2 * i + 1] = inner;
        strip[lap + 2 * i] = inner;
        strip[lap + 2 * i + 1] = middle;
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
    trace(points, closed);
    ribbon(closed, -core - 1, {}, -core, solid);
    ribbon(closed, core, solid, core + 1, {});
    if (core > 0) ribbon(closed, -core, solid, core, solid);
    if (closed || pixels < 2) return;
    for (const Vec end : {points.front(), points.back()}) disc(end, {width / 2, width / 2}, colour);
}

void Canvas::fill_below(std::span<const Vec> crest, float level, Paint paint) {
    const Colour top = ink(paint.top);
    const Colour bottom = ink(paint.bottom);
    trace(crest, false);
    {
        const Strip strip = append(atlas_->page(), true, 2 * crest.size());
        for (std::size_t i = 0; i < crest.size(); ++i) {
            strip[2 * i] = plain_vertex(to_pixels({crest[i].x, level}), bottom);
            strip[2 * i + 1] = plain_vertex(corners_[i].position, top);
        }
    }
    ribbon(false, 0, top, 1, {});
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
    const Strip strip = append_plain(4, area.width * area.height * pen_.scale * pen_.scale);
    strip[0] = plain_vertex(to_pixels(corners[3]), bottom);
    strip[1] = plain_vertex(to_pixels(corners[0]), top);
    strip[2] = plain_vertex(to_pixels(corners[2]), bottom);
    strip[3] = plain_vertex(to_pixels(corners[1]), top);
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
    const Rect part = atlas_->disc(static_cast<int>(radius));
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
    stamp(atlas_->glow(), Rect::around(centre, {2 * radius, 2 * radius}), light, light);
}

void Canvas::halo(const Rect& area, float radius, float spread, Colour colour) {
    outline_rounded(area, radius);
    trace(outline_, true);
    const float reach = spread * pen_.scale;
    const Colour faint = ink(colour.faded(0.3F));
    ribbon(true, -0.5F, ink(colour), 0.4F * reach, faint, 2 * (area.width + area.height) * pen_.scale * reach);
    ribbon(true, 0.4F * reach, faint, reach, {});
}

}  // namespace gobblenet::view
