#include "client/view/canvas/atlas.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::view {
namespace {

constexpr int first_page_side = 512;
constexpr int largest_page_side = 2048;
constexpr int white_side = 4;
constexpr int glow_radius = 32;
constexpr std::size_t most_remembered_glyphs = 20'000;

// `coverage` goes from the distance to the middle, in pixels, to a level from 0 to 1.
template <typename Coverage>
GlyphImage round_image(int radius, Coverage coverage) {
    GlyphImage image{{2 * radius, 2 * radius}, Vec::of(-radius, -radius)};
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            const float distance = (Vec::of(x - radius, y - radius) + Vec{0.5F, 0.5F}).length();
            const auto level = static_cast<std::uint8_t>(255 * coverage(distance));
            image.picture.at(x, y) = {level, level, level, level};
        }
    }
    return image;
}

bool is_tinted(Colour pixel) {
    return pixel.alpha - std::min({pixel.red, pixel.green, pixel.blue}) > 64;
}

}  // namespace

Atlas::Atlas(std::unique_ptr<Fonts> fonts) : fonts_(std::move(fonts)) {
    start_page(first_page_side);
}

// Stamps stand side by side on shelves. Each has an empty border, so that smoothing never reads its neighbour.
Atlas::Stamp Atlas::add(const GlyphImage& image) {
    const int width = std::min(image.picture.width, largest_page_side - white_side - 2);
    const int height = std::min(image.picture.height, largest_page_side - 2);
    if (shelf_end_ + width + 2 > page_->width) {
        page_->finished_rows = page_->used_rows;
        shelf_end_ = 0;
    }
    while (page_->finished_rows + height + 2 > page_->height || shelf_end_ + width + 2 > page_->width) {
        start_page(std::min(page_->width * 2, largest_page_side));
    }
    const int top = page_->finished_rows;
    for (int y = 0; y < height && width > 0; ++y) {
        std::copy_n(&image.picture.at(0, y), width, &page_->at(shelf_end_ + 1, top + 1 + y));
    }
    const Vec corner = Vec::of(shelf_end_, top);
    const Vec size = Vec::of(width + 2, height + 2);
    shelf_end_ += width + 2;
    page_->used_rows = std::max(page_->used_rows, top + height + 2);
    ++page_->revision;
    return {{corner.x, corner.y, size.x, size.y},
            image.offset - Vec{1, 1},
            std::ranges::any_of(image.picture.pixels, is_tinted)};
}

void Atlas::start_page(int side) {
    page_ = std::make_shared<Picture>(side, side);
    shown_page_ = page_;
    glyphs_.clear();
    discs_ = {};
    glow_ = {};
    for (int y = 0; y < white_side; ++y) std::fill_n(&page_->at(0, y), white_side, Colour::rgb(0xFFFFFF));
    page_->used_rows = white_side;
    shelf_end_ = white_side;
}

// A glyph that is forgotten gets a new number, and so is drawn afresh.
Atlas::Metrics Atlas::metrics_of(std::string_view glyph) {
    if (const auto code = static_cast<unsigned char>(glyph[0]); glyph.size() == 1 && code < ascii_.size()) {
        if (!ascii_[code]) ascii_[code] = {code, fonts_->advance(glyph)};
        return *ascii_[code];
    }
    const int revision = fonts_->revision();
    if (std::exchange(fonts_revision_, revision) != revision || others_.size() > most_remembered_glyphs)
        others_.clear();
    if (const auto found = others_.find(glyph); found != others_.end()) return found->second;
    return others_[std::string(glyph)] = {next_number_++, fonts_->advance(glyph)};
}

Atlas::Stamp Atlas::glyph(std::string_view glyph, int size, int subpixel, bool outline) {
    const std::uint64_t key =
        static_cast<std::uint64_t>(size * 8 + subpixel * 2 + (outline ? 1 : 0)) << 32 | metrics_of(glyph).number;
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    const float thickness = outline ? 1 + static_cast<float>(size) / 14 : 0;
    const Stamp stamp = add(fonts_->draw(glyph, size, static_cast<float>(subpixel) / subpixel_steps, thickness));
    return glyphs_[key] = stamp;
}

Rect Atlas::disc(int radius) {
    const auto coverage = [&](float distance) {
        return std::clamp(static_cast<float>(radius) + 0.5F - distance, 0.0F, 1.0F);
    };
    if (discs_[radius].width == 0) discs_[radius] = add(round_image(radius, coverage)).part;
    return discs_[radius];
}

Rect Atlas::glow() {
    const auto coverage = [](float distance) {
        const float reach = std::min(1.0F, distance / glow_radius);
        return std::pow(1 - reach * reach, 2.0F) * (1 - 0.6F * reach);
    };
    if (glow_.width == 0) glow_ = add(round_image(glow_radius, coverage)).part;
    return glow_;
}

}  // namespace gobblenet::view
