// One font, which HarfBuzz lays out and FreeType rasterises.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H

#include "client/view/canvas/fonts.hpp"
#include "client/view/fonts/system_fonts.hpp"

namespace gobblenet::view {

class Typeface {
public:
    // One of the font's own shapes. Lengths are for a size of 1.
    struct Shape {
        unsigned number = 0;
        Vec offset;
        float advance = 0;
    };

    // A font that cannot be read has no characters.
    Typeface(FT_Library library, std::span<const unsigned char> bytes);
    Typeface(FT_Library library, const FontFile& file);

    bool has(char32_t character) const;

    // From left to right, whichever way the text runs.
    std::vector<Shape> lay_out(std::string_view text, bool right_to_left) const;

    // As Fonts::draw. A shape that cannot be drawn is empty.
    GlyphImage draw(unsigned number, int size, Vec shift, float outline) const;

private:
    Typeface(FT_Library library, hb_blob_t* blob, int index);

    GlyphImage draw_strike(unsigned number, int size, Vec shift) const;
    GlyphImage draw_outline(float thickness) const;

    std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob_;
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font_{nullptr, hb_font_destroy};
    std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)> face_{nullptr, FT_Done_Face};
};

}  // namespace gobblenet::view
