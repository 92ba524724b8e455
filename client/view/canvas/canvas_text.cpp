#include <utf8proc.h>

#include "client/view/canvas/atlas.hpp"
#include "client/view/canvas/canvas.hpp"

namespace gobblenet::view {
namespace {

constexpr float capital_height = 0.73F;
constexpr std::string_view ellipsis = "…";

// Removes the first character from the text.
char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(character) : U'?';
}

// The number of bytes whose characters fit into the width.
std::size_t fitting_bytes(Atlas& atlas, std::string_view text, float size, float spacing, float width) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        width -= atlas.advance(take_character(rest)) * size + spacing;
        if (width < 0) return taken;
    }
    return text.size();
}

}  // namespace

float Canvas::text_width(std::string_view line, float size, float spacing) {
    float width = line.empty() ? 0 : -spacing;
    while (!line.empty()) width += atlas_->advance(take_character(line)) * size + spacing;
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
        const char32_t character = take_character(line);
        const Vec exact = to_pixels(place);
        const Vec whole{std::floor(exact.x), std::round(exact.y)};
        const int subpixel = on_pixels ? static_cast<int>((exact.x - whole.x) * steps) : 0;
        const auto [part, offset] = atlas_->glyph(character, size, subpixel, outline);
        const Vec corner = on_pixels ? place + (whole + offset - exact) * (1 / pen_.scale) : place + offset * texel;
        const Vec extent = part.size() * (on_pixels ? 1 / pen_.scale : texel);
        stamp(part, {corner.x, corner.y, extent.x, extent.y}, colour, colour);
        place.x += (atlas_->advance(character) * style.size + style.spacing) * style.zoom;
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
        } else if (end < paragraph.size()) {
            std::string_view rest = paragraph;
            take_character(rest);
            next = end = std::max(end, paragraph.size() - rest.size());
        }
        lines.emplace_back(paragraph.substr(0, end));
        paragraphs.remove_prefix(std::min(next, paragraphs.size()));
    }
    return lines;
}

}  // namespace gobblenet::view
