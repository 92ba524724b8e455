#include "client/view/canvas/atlas.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/glyphs.hpp"

namespace gobblenet::view {
namespace {

constexpr float capital_height = 0.73F;
constexpr std::string_view ellipsis = "…";

// The number of bytes of a glyph that is too wide, which may be a whole phrase, that fit into the width.
std::size_t fitting_part(Atlas& atlas, std::string_view glyph, float size, float width) {
    std::size_t fitting = 0;
    for (std::string_view rest = glyph;;) {
        const std::size_t longer = fitting + take_grapheme(rest).size();
        if (rest.empty() || atlas.advance(glyph.substr(0, longer)) * size > width) return fitting;
        fitting = longer;
    }
}

// The number of bytes whose characters fit into the width.
std::size_t fitting_bytes(Atlas& atlas, std::string_view text, float size, float spacing, float width) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        const std::string_view glyph = take_glyph(rest);
        const float needed = atlas.advance(glyph) * size + spacing;
        if (needed > width) return taken + fitting_part(atlas, glyph, size, width - spacing);
        width -= needed;
    }
    return text.size();
}

}  // namespace

float Canvas::text_width(std::string_view line, float size, float spacing) {
    float width = line.empty() ? 0 : -spacing;
    while (!line.empty()) width += atlas_->advance(take_glyph(line)) * size + spacing;
    return width;
}

float Canvas::text(std::string_view line, Vec anchor, const TextStyle& style) {
    float width = text_width(line, style.size, style.spacing);
    std::string shortened;
    if (style.max_width > 0 && width > style.max_width + 0.01F) {
        const float room = style.max_width - text_width(ellipsis, style.size);
        shortened = line.substr(0, fitting_bytes(*atlas_, line, style.size, style.spacing, room));
        line = shortened += ellipsis;
        width = text_width(line, style.size, style.spacing);
    }
    const float before_anchor = width * static_cast<float>(style.align) / 2;
    const Vec start = anchor + Vec{-before_anchor, style.size * capital_height / 2} * style.zoom;
    if (style.outline.alpha > 0) draw_glyphs(line, start, style, true);
    draw_glyphs(line, start, style, false);
    return width;
}

void Canvas::draw_glyphs(std::string_view line, Vec start, const TextStyle& style, bool outline) {
    const float wanted_size = style.size * pen_.scale;
    const int size = std::clamp(static_cast<int>(std::lround(wanted_size)), 1, Atlas::largest_glyph);
    const float texel = style.size * style.zoom / static_cast<float>(size);
    const Colour colour = ink(outline ? style.outline : style.colour);
    // Upright text at its own size sits on whole pixels, which is what keeps it sharp.
    const bool on_pixels = style.zoom == 1 && wanted_size < Atlas::largest_glyph && pen_.x_axis == Vec{pen_.scale, 0} &&
                           pen_.y_axis == Vec{0, pen_.scale};
    const float steps = size < 32 ? Atlas::subpixel_steps : 1;

    for (Vec place = start; !line.empty();) {
        const std::string_view glyph = take_glyph(line);
        const Vec exact = to_pixels(place);
        const Vec whole{std::floor(exact.x), std::round(exact.y)};
        const int subpixel = on_pixels ? static_cast<int>((exact.x - whole.x) * steps) : 0;
        const auto [part, offset, has_own_colours] = atlas_->glyph(glyph, size, subpixel, outline);
        const Vec corner = on_pixels ? place + (whole + offset - exact) * (1 / pen_.scale) : place + offset * texel;
        const Vec extent = part.size() * (on_pixels ? 1 / pen_.scale : texel);
        const Colour tint = has_own_colours && !outline ? ink({255, 255, 255, style.colour.alpha}) : colour;
        stamp(part, {corner.x, corner.y, extent.x, extent.y}, tint, tint);
        place.x += (atlas_->advance(glyph) * style.size + style.spacing) * style.zoom;
    }
}

std::vector<std::string> Canvas::wrap(std::string_view paragraphs, float size, float width) {
    std::vector<std::string> lines;
    while (!paragraphs.empty()) {
        const std::string_view paragraph = paragraphs.substr(0, paragraphs.find('\n'));
        std::size_t end = fitting_bytes(*atlas_, paragraph, size, 0, width);
        std::size_t next = end + 1;
        if (const std::size_t space = paragraph.rfind(' ', end);
            end < paragraph.size() && space != std::string_view::npos) {
            end = space;
            next = space + 1;
        } else if (const std::size_t slash = paragraph.substr(0, end).rfind('/');
                   end < paragraph.size() && slash != std::string_view::npos) {  // A link, or a path.
            next = end = slash + 1;
        } else if (end < paragraph.size()) {
            std::string_view rest = paragraph;
            take_grapheme(rest);
            next = end = std::max(end, paragraph.size() - rest.size());
        }
        lines.emplace_back(paragraph.substr(0, end));
        paragraphs.remove_prefix(std::min(next, paragraphs.size()));
    }
    return lines;
}

}  // namespace gobblenet::view
