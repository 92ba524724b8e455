#include "client/view/fonts/typeface.hpp"

#include <array>
#include <cmath>

#include FT_GLYPH_H
#include FT_STROKER_H

namespace gobblenet::view {
namespace {

FT_Pos in_sixty_fourths(float pixels) {
    return static_cast<FT_Pos>(pixels * 64);
}

GlyphImage no_image() {
    return {{0, 0}, {}};
}

GlyphImage image_of(const FT_Bitmap& bitmap, int left, int top) {
    const bool coloured = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (!coloured && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) return no_image();
    GlyphImage image{{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}, Vec::of(left, -top)};
    for (int y = 0; y < image.picture.height; ++y) {
        for (int x = 0; x < image.picture.width; ++x) {
            const unsigned char* in = &bitmap.buffer[y * bitmap.pitch + (coloured ? 4 * x : x)];
            image.picture.at(x, y) = coloured ? Colour{in[2], in[1], in[0], in[3]} : Colour{*in, *in, *in, *in};
        }
    }
    return image;
}

// The mean of the pixels from one corner up to the other, and at least of the first.
Colour mean_of(const Picture& picture, int left, int top, int right, int bottom) {
    std::array<int, 4> sums{};
    int count = 0;
    for (int y = top; y < std::max(bottom, top + 1); ++y) {
        for (int x = left; x < std::max(right, left + 1); ++x, ++count) {
            const Colour pixel = picture.at(x, y);
            sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue, sums[3] + pixel.alpha};
        }
    }
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(count, 1)); };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]), mean(sums[3])};
}

Picture scaled(const Picture& source, float factor) {
    const auto side = [&](int length) { return static_cast<int>(std::ceil(static_cast<float>(length) * factor)); };
    Picture picture(side(source.width), side(source.height));
    const auto column = [&](int x) { return x * source.width / picture.width; };
    const auto row = [&](int y) { return y * source.height / picture.height; };
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            picture.at(x, y) = mean_of(source, column(x), row(y), column(x + 1), row(y + 1));
        }
    }
    return picture;
}

}  // namespace

Typeface::Typeface(FT_Library library, std::span<const unsigned char> bytes)
    : Typeface(library,
               hb_blob_create(reinterpret_cast<const char*>(bytes.data()), static_cast<unsigned>(bytes.size()),
                              HB_MEMORY_MODE_READONLY, nullptr, nullptr),
               0) {}

Typeface::Typeface(FT_Library library, const FontFile& file)
    : Typeface(library, hb_blob_create_from_file(file.path.c_str()), file.index) {}

Typeface::Typeface(FT_Library library, hb_blob_t* blob, int index) : blob_(blob, hb_blob_destroy) {
    // The upper half of the index picks one of a variable font's named weights, counting from 1.
    hb_face_t* tables = hb_face_create(blob, index & 0xFFFF);
    font_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    if (index > 0xFFFF) hb_font_set_var_named_instance(font_.get(), (index >> 16) - 1);

    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(blob, &size));
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, bytes, static_cast<FT_Long>(size), index, &face) == 0) face_.reset(face);
}

bool Typeface::has(char32_t character) const {
    hb_codepoint_t number = 0;
    return face_ && hb_font_get_nominal_glyph(font_.get(), character, &number) != 0;
}

std::vector<Typeface::Shape> Typeface::lay_out(std::string_view text, bool right_to_left) const {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer.get());
    // A lone character needs no shaping, which would rob the middle dot of its width: M PLUS 1 calls it an accent.
    const std::array<const char*, 2> shapers{hb_buffer_get_length(buffer.get()) == 1 ? "fallback" : "ot", nullptr};
    hb_shape_full(font_.get(), buffer.get(), nullptr, 0, shapers.data());

    const float unit = 1 / static_cast<float>(hb_face_get_upem(hb_font_get_face(font_.get())));
    const hb_glyph_info_t* numbers = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<Shape> shapes(hb_buffer_get_length(buffer.get()));
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        shapes[i] = {numbers[i].codepoint, Vec::of(places[i].x_offset, -places[i].y_offset) * unit,
                     static_cast<float>(places[i].x_advance) * unit};
    }
    return shapes;
}

GlyphImage Typeface::draw(unsigned number, int size, Vec shift, float outline) const {
    FT_Face face = face_.get();
    if (!FT_IS_SCALABLE(face)) return outline > 0 ? no_image() : draw_strike(number, size, shift);
    FT_Vector origin{in_sixty_fourths(shift.x), in_sixty_fourths(-shift.y)};
    FT_Set_Transform(face, nullptr, &origin);
    const auto rendering = static_cast<FT_Int32>(outline > 0 ? 0 : FT_LOAD_RENDER | FT_LOAD_COLOR);
    if (FT_Set_Pixel_Sizes(face, 0, size) != 0 ||
        FT_Load_Glyph(face, number, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT | rendering) != 0) {
        return no_image();
    }
    if (outline > 0) return draw_outline(outline);
    return image_of(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top);
}

// A font of emoji may hold only pictures, at a few sizes.
GlyphImage Typeface::draw_strike(unsigned number, int size, Vec shift) const {
    FT_Face face = face_.get();
    if (FT_Select_Size(face, face->num_fixed_sizes - 1) != 0 || FT_Load_Glyph(face, number, FT_LOAD_COLOR) != 0) {
        return no_image();
    }
    const GlyphImage image = image_of(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top);
    const float factor = static_cast<float>(size) / static_cast<float>(std::max<int>(face->size->metrics.y_ppem, 1));
    const Vec corner = image.offset * factor + shift;
    return {scaled(image.picture, factor), {std::round(corner.x), std::round(corner.y)}};
}

// Of the shape that was last loaded.
GlyphImage Typeface::draw_outline(float thickness) const {
    FT_Stroker stroker = nullptr;
    FT_Glyph shape = nullptr;
    GlyphImage image = no_image();
    if (FT_Stroker_New(face_->glyph->library, &stroker) != 0) return image;
    FT_Stroker_Set(stroker, in_sixty_fourths(thickness), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    if (FT_Get_Glyph(face_->glyph, &shape) == 0 && FT_Glyph_StrokeBorder(&shape, stroker, 0, 1) == 0 &&
        FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
        const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(shape);
        image = image_of(drawn->bitmap, drawn->left, drawn->top);
    }
    FT_Done_Glyph(shape);
    FT_Stroker_Done(stroker);
    return image;
}

}  // namespace gobblenet::view
