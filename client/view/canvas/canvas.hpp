// Smooth shapes and sharp text at any scale, collected as one strip of triangles in a few batches. It knows nothing of
// SFML or of a graphics card: Renderer shows the result. Keep one for the life of the window, since it caches glyphs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/view/canvas/colour.hpp"
#include "client/view/canvas/picture.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

class Atlas;

// One colour, or a blend from the top of a shape to its bottom.
struct Paint {
    constexpr Paint(Colour colour) : top(colour), bottom(colour) {}
    constexpr Paint(Colour upper, Colour lower) : top(upper), bottom(lower) {}

    Colour top;
    Colour bottom;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16;
    Colour colour = Colour::rgb(0xFFFFFF);
    Align align = Align::left;
    Colour outline{};
    float max_width = 0;  // A longer text is cut short with an ellipsis. 0: no limit.
    float spacing = 0;    // Added between letters.
    float zoom = 1;       // Stretches the drawn glyphs. Animate this, not the size: each size is rasterised afresh.
};

class Canvas {
public:
    struct Vertex {
        Vec position;   // In pixels.
        Colour colour;  // Multiplied by its alpha; with an alpha of 0 it adds light.
        Vec texel;
    };

    struct Batch {
        std::shared_ptr<const Picture> picture;
        bool is_plain = false;         // It uses only a white part of the picture, so it looks the same without.
        Rect clip;                     // In whole pixels.
        std::size_t first_vertex = 0;  // It runs up to the next batch's.
    };

    // Restores the transform, opacity, shine and clip when it ends: `const Canvas::Scope scope(canvas);`
    class Scope;

    Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    // Starts an empty drawing of this many pixels, in which one unit is one pixel.
    void begin(Vec size);
    Vec size() const { return size_; }

    // These affect what is drawn afterwards.
    void translate(Vec by);
    void scale(float factor) { scale({factor, factor}); }
    void scale(Vec factors);
    void rotate(float angle);
    void fade(float opacity);
    void shine() { pen_.shines = true; }  // Colours add light instead of covering.
    void clip(const Rect& area);          // Narrows the clip. Not under rotation.

    Vec to_pixels(Vec point) const { return pen_.origin + pen_.x_axis * point.x + pen_.y_axis * point.y; }
    float pixels_per_unit() const { return pen_.scale; }
    Rect visible_area() const;  // The clip, in the present units. Not under rotation.

    void rect(const Rect& area, Paint paint);  // With hard edges, so that neighbours meet without a seam.
    void rounded_rect(const Rect& area, float radius, Paint paint);
    void rounded_outline(const Rect& area, float radius, float width, Colour colour);
    void circle(Vec centre, float radius, Colour colour) { ellipse(centre, {radius, radius}, colour); }
    void ellipse(Vec centre, Vec radii, Paint paint);
    void ring(Vec centre, float radius, float width, Colour colour);
    void arc(Vec centre, float radius, float from_angle, float to_angle, float width, Colour colour);
    void line(Vec from, Vec to, float width, Colour colour);  // With round ends.

    // The whole outline must be visible from `hub`, or without one from the mean of its points.
    void polygon(std::span<const Vec> outline, Vec hub, Paint paint);
    void polygon(std::span<const Vec> outline, Paint paint);
    void polygon(std::initializer_list<Vec> outline, Paint paint) { polygon(std::span(outline), paint); }
    void stroke(std::span<const Vec> points, float width, Colour colour, bool closed = false);
    void stroke(std::initializer_list<Vec> points, float width, Colour colour) {
        stroke(std::span(points), width, colour);
    }

    // Fills the space between a line that runs from left to right and a level below it.
    void fill_below(std::span<const Vec> crest, float level, Paint paint);

    // A polygon and a stroke with their corners rounded right off. Give a point twice to keep its corner.
    void blob(std::initializer_list<Vec> outline, Paint paint);
    void curve(std::initializer_list<Vec> points, float width, Colour colour);

    // Light that is added to what lies beneath, and fades to nothing at the radius.
    void glow(Vec centre, float radius, Colour colour);
    // A soft rim that reaches `spread` beyond a rounded rectangle: a glow if bright, a shadow if dark.
    void halo(const Rect& area, float radius, float spread, Colour colour);

    // One line of UTF-8. `anchor` is halfway up its capitals, at its left end, middle or right end. Returns its width.
    float text(std::string_view line, Vec anchor, const TextStyle& style);
    float text_width(std::string_view line, float size, float spacing = 0);
    // Breaks at newlines and spaces, and inside a word only if it is too long for a line.
    std::vector<std::string> wrap(std::string_view paragraphs, float size, float width);

    // Tints are evenly spaced from the left edge to the right, and there are at least two.
    void picture(const std::shared_ptr<const Picture>& source, const Rect& part, const Rect& area,
                 std::span<const Paint> tints);

    std::span<const Vertex> vertices() const { return {vertices_.data(), vertex_count_}; }
    std::span<const Batch> batches() const { return batches_; }

private:
    class Strip;
    struct Pen {
        Vec origin;
        Vec x_axis{1, 0};
        Vec y_axis{0, 1};
        float scale = 1;
        float opacity = 1;
        bool shines = false;
        Rect clip;
    };

    struct Corner {
        Vec position;
        Vec outward;  // Moves both of its edges out by one pixel.
    };

    Colour ink(Colour colour) const;
    Strip append(const std::shared_ptr<const Picture>& source, bool is_plain, std::size_t count);
    Strip append_plain(std::size_t count, float area);
    void stamp(const Rect& part, const Rect& area, Colour top, Colour bottom);
    void disc(Vec centre, Vec radii, Paint paint);
    void trace(std::span<const Vec> points, bool closed);
    void ribbon(bool closed, float from, Colour from_ink, float to, Colour to_ink, float area = 0);
    void add_arc(Vec centre, Vec radii, float from_angle, float to_angle);
    void add_bend(Vec from, Vec corner, Vec to);
    void outline_rounded(const Rect& area, float radius);
    void draw_glyphs(std::string_view line, Vec start, const TextStyle& style, bool outline);

    Vec size_;
    Pen pen_;
    std::unique_ptr<Atlas> atlas_;
    std::vector<Vertex> vertices_;
    std::size_t vertex_count_ = 0;
    std::vector<Batch> batches_;
    std::vector<Vec> outline_;
    std::vector<Corner> corners_;
};

class Canvas::Scope {
public:
    explicit Scope(Canvas& canvas) : canvas_(canvas), saved_(canvas.pen_) {}
    // Also moves the origin and scales.
    Scope(Canvas& canvas, Vec origin, float scale = 1) : Scope(canvas) {
        canvas.translate(origin);
        canvas.scale(scale);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { canvas_.pen_ = saved_; }

private:
    Canvas& canvas_;
    Pen saved_;
};

}  // namespace gobblenet::view
