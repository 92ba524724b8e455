// The desktop's Fonts: the two that are built into the game.
#include <array>
#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include "client/view/canvas/embedded.hpp"
#include "client/view/canvas/fonts.hpp"
#include "client/view/canvas/glyphs.hpp"

namespace gobblenet::view {
namespace {

using Shape = std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)>;

void check_font(FT_Error error) {
    if (error != 0) throw std::runtime_error("the font that was built into the game cannot be read");
}

FT_Pos in_font_units(float pixels) {
    return static_cast<FT_Pos>(pixels * 64);
}

const FT_BitmapGlyphRec& bitmap_of(const Shape& shape) {
    return *reinterpret_cast<FT_BitmapGlyph>(shape.get());
}

GlyphImage overlay(std::span<const Shape> shapes) {
    constexpr int most = std::numeric_limits<int>::max();
    int left = most;
    int top = most;
    int right = -most;
    int bottom = -most;
    for (const Shape& shape : shapes) {
        const FT_BitmapGlyphRec& drawn = bitmap_of(shape);
        left = std::min(left, drawn.left);
        top = std::min(top, -drawn.top);
        right = std::max(right, drawn.left + static_cast<int>(drawn.bitmap.width));
        bottom = std::max(bottom, static_cast<int>(drawn.bitmap.rows) - drawn.top);
    }
    GlyphImage image{{right - left, bottom - top}, Vec::of(left, top)};
    for (const Shape& shape : shapes) {
        const FT_BitmapGlyphRec& drawn = bitmap_of(shape);
        for (int y = 0; y < static_cast<int>(drawn.bitmap.rows); ++y) {
            for (int x = 0; x < static_cast<int>(drawn.bitmap.width); ++x) {
                Colour& pixel = image.picture.at(drawn.left - left + x, y - drawn.top - top);
                const std::uint8_t level = std::max(pixel.alpha, drawn.bitmap.buffer[y * drawn.bitmap.pitch + x]);
                pixel = {level, level, level, level};
            }
        }
    }
    return image;
}

class FreeTypeFonts : public Fonts {
public:
    FreeTypeFonts() {
        check_font(FT_Init_FreeType(&library_));
        faces_ = {open_face(latin_and_japanese_font()), open_face(cyrillic_and_greek_font())};
        check_font(FT_Stroker_New(library_, &stroker_));
    }
    FreeTypeFonts(const FreeTypeFonts&) = delete;
    FreeTypeFonts& operator=(const FreeTypeFonts&) = delete;
    ~FreeTypeFonts() override {
        FT_Stroker_Done(stroker_);
        FT_Done_FreeType(library_);
    }

    float advance(std::string_view glyph) override {
        float total = 0;
        while (!glyph.empty()) total += advance_of(take_character(glyph));
        return total;
    }

    GlyphImage draw(std::string_view glyph, int size, float shift, float outline) override {
        std::vector<Shape> shapes;
        while (!glyph.empty()) {
            const char32_t character = take_character(glyph);
            shapes.push_back(rasterise(character, size, shift, outline));
            shift += advance_of(character) * static_cast<float>(size);
        }
        return overlay(shapes);
    }

private:
    FT_Face open_face(std::span<const unsigned char> file) const {
        FT_Face face = nullptr;
        check_font(FT_New_Memory_Face(library_, file.data(), static_cast<FT_Long>(file.size()), 0, &face));
        return face;
    }

    // A character that neither font has is drawn as the first font's empty box.
    FT_Face face_for(char32_t character) const {
        const bool second =
            FT_Get_Char_Index(faces_[0], character) == 0 && FT_Get_Char_Index(faces_[1], character) != 0;
        return faces_[second ? 1 : 0];
    }

    float advance_of(char32_t character) const {
        FT_Face face = face_for(character);
        FT_Fixed units = 0;
        check_font(FT_Get_Advance(face, FT_Get_Char_Index(face, character), FT_LOAD_NO_SCALE, &units));
        return static_cast<float>(units) / static_cast<float>(face->units_per_EM);
    }

    Shape rasterise(char32_t character, int size, float shift, float outline) {
        FT_Face face = face_for(character);
        check_font(FT_Set_Pixel_Sizes(face, 0, size));
        check_font(FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT));
        FT_Glyph shape = nullptr;
        check_font(FT_Get_Glyph(face->glyph, &shape));
        if (outline > 0) {
            FT_Stroker_Set(stroker_, in_font_units(outline), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
            check_font(FT_Glyph_StrokeBorder(&shape, stroker_, 0, 1));
        }
        FT_Vector origin{in_font_units(shift), 0};
        check_font(FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, &origin, 1));
        return {shape, FT_Done_Glyph};
    }

    FT_Library library_ = nullptr;
    std::array<FT_Face, 2> faces_{};
    FT_Stroker stroker_ = nullptr;
};

}  // namespace

std::unique_ptr<Fonts> Fonts::open() {
    return std::make_unique<FreeTypeFonts>();
}

}  // namespace gobblenet::view
