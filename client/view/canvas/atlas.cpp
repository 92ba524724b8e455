#include "client/view/canvas/atlas.hpp"

#include <array>
#include <span>
#include <stdexcept>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include "client/view/canvas/embedded.hpp"

namespace gobblenet::view {
namespace {

constexpr int first_page_side = 512;
constexpr int largest_page_side = 2048;
constexpr int white_side = 4;
constexpr int glow_radius = 32;
constexpr FT_Pos units_per_pixel = 64;

// Glyphs have a size, so no glyph's key is as small as these.
constexpr std::uint64_t glow_key = 0;
constexpr std::uint64_t first_disc_key = 1;

void check_font(FT_Error error) {
    if (error != 0) throw std::runtime_error("the font that was built into the game cannot be read");
}

float distance_from_middle(int x, int y, int middle) {
    return (Vec::of(x - middle, y - middle) + Vec{0.5F, 0.5F}).length();
}

}  // namespace

struct Atlas::Fonts {
    Fonts() {
        check_font(FT_Init_FreeType(&library));
        faces = {open(latin_and_japanese_font()), open(cyrillic_and_greek_font())};
        check_font(FT_Stroker_New(library, &stroker));
    }
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }

    FT_Face open(std::span<const unsigned char> file) const {
        FT_Face face = nullptr;
        check_font(FT_New_Memory_Face(library, file.data(), static_cast<FT_Long>(file.size()), 0, &face));
        return face;
    }

    // A character that neither font has is drawn as the first font's empty box.
    FT_Face face_for(char32_t character) const {
        const bool second = FT_Get_Char_Index(faces[0], character) == 0 && FT_Get_Char_Index(faces[1], character) != 0;
        return faces[second ? 1 : 0];
    }

    FT_Library library = nullptr;
    std::array<FT_Face, 2> faces{};
    FT_Stroker stroker = nullptr;
};

Atlas::Atlas() : fonts_(std::make_unique<Fonts>()) {
    start_page(first_page_side);
}

Atlas::~Atlas() = default;

// Stamps stand side by side on shelves. Each has an empty border, so that smoothing never reads its neighbour.
template <typename Coverage>
Atlas::Stamp Atlas::add(std::uint64_t key, int width, int height, Vec offset, Coverage coverage) {
    if (shelf_end_ + width + 2 > page_->width) {
        page_->finished_rows = page_->used_rows;
        shelf_end_ = 0;
    }
    while (page_->finished_rows + height + 2 > page_->height || shelf_end_ + width + 2 > page_->width) {
        start_page(std::min(page_->width * 2, largest_page_side));
    }
    const int top = page_->finished_rows;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto level = static_cast<std::uint8_t>(coverage(x, y));
            page_->at(shelf_end_ + 1 + x, top + 1 + y) = {level, level, level, level};
        }
    }
    const Vec corner = Vec::of(shelf_end_, top);
    const Vec size = Vec::of(width + 2, height + 2);
    shelf_end_ += width + 2;
    page_->used_rows = std::max(page_->used_rows, top + height + 2);
    ++page_->revision;
    return stamps_[key] = {{corner.x, corner.y, size.x, size.y}, offset - Vec{1, 1}};
}

void Atlas::start_page(int side) {
    page_ = std::make_shared<Picture>(side, side);
    shown_page_ = page_;
    stamps_.clear();
    for (int y = 0; y < white_side; ++y) std::fill_n(&page_->at(0, y), white_side, Colour::rgb(0xFFFFFF));
    page_->used_rows = white_side;
    shelf_end_ = white_side;
}

float Atlas::advance(char32_t character) {
    const auto [entry, is_new] = advances_.try_emplace(character);
    if (is_new) {
        FT_Face face = fonts_->face_for(character);
        FT_Fixed units = 0;
        check_font(FT_Get_Advance(face, FT_Get_Char_Index(face, character), FT_LOAD_NO_SCALE, &units));
        entry->second = static_cast<float>(units) / static_cast<float>(face->units_per_EM);
    }
    return entry->second;
}

Atlas::Stamp Atlas::glyph(char32_t character, int size, int subpixel, bool outline) {
    const std::uint64_t key = static_cast<std::uint64_t>(size * 8 + subpixel * 2 + (outline ? 1 : 0)) << 32 | character;
    if (const auto found = stamps_.find(key); found != stamps_.end()) return found->second;

    FT_Face face = fonts_->face_for(character);
    check_font(FT_Set_Pixel_Sizes(face, 0, size));
    check_font(FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT));
    FT_Glyph shape = nullptr;
    check_font(FT_Get_Glyph(face->glyph, &shape));
    if (outline) {
        const FT_Fixed thickness = units_per_pixel + size * units_per_pixel / 14;
        FT_Stroker_Set(fonts_->stroker, thickness, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        check_font(FT_Glyph_StrokeBorder(&shape, fonts_->stroker, 0, 1));
    }
    FT_Vector shift{subpixel * units_per_pixel / subpixel_steps, 0};
    check_font(FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, &shift, 1));

    const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(shape);
    const FT_Bitmap& bitmap = drawn->bitmap;
    const Stamp stamp =
        add(key, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), Vec::of(drawn->left, -drawn->top),
            [&](int x, int y) { return bitmap.buffer[y * bitmap.pitch + x]; });
    FT_Done_Glyph(shape);
    return stamp;
}

Atlas::Stamp Atlas::disc(int radius) {
    const std::uint64_t key = first_disc_key + radius;
    if (const auto found = stamps_.find(key); found != stamps_.end()) return found->second;
    return add(key, 2 * radius, 2 * radius, Vec::of(-radius, -radius), [&](int x, int y) {
        return 255 * std::clamp(static_cast<float>(radius) + 0.5F - distance_from_middle(x, y, radius), 0.0F, 1.0F);
    });
}

Atlas::Stamp Atlas::glow() {
    if (const auto found = stamps_.find(glow_key); found != stamps_.end()) return found->second;
    return add(glow_key, 2 * glow_radius, 2 * glow_radius, Vec::of(-glow_radius, -glow_radius), [](int x, int y) {
        const float reach = std::min(1.0F, distance_from_middle(x, y, glow_radius) / glow_radius);
        return 255 * std::pow(1 - reach * reach, 2.0F) * (1 - 0.6F * reach);
    });
}

}  // namespace gobblenet::view
