// Glyphs, discs and a glow, each rasterised at the size it is shown and packed into one picture, so that a whole frame
// needs few draw calls.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "client/view/canvas/fonts.hpp"
#include "client/view/canvas/picture.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

class Atlas {
public:
    struct Stamp {
        Rect part;   // Of page().
        Vec offset;  // From the pen or the centre to its top left corner, in pixels.
        bool has_own_colours = false;
    };

    // A glyph is rasterised at this many positions within a pixel, so that small text is evenly spaced.
    static constexpr int subpixel_steps = 3;
    static constexpr int largest_glyph = 400;
    static constexpr float largest_disc = 24;
    static constexpr Vec white_texel{2, 2};

    explicit Atlas(std::unique_ptr<Fonts> fonts = Fonts::open());

    // A full page is replaced by an empty one, so ask for it after asking for a stamp.
    const std::shared_ptr<const Picture>& page() const { return shown_page_; }

    float advance(std::string_view glyph) { return metrics_of(glyph).advance; }  // For a size of 1.
    Stamp glyph(std::string_view glyph, int size, int subpixel, bool outline);
    Rect disc(int radius);
    Rect glow();

private:
    struct Metrics {
        std::uint32_t number = 0;
        float advance = 0;
    };

    Metrics metrics_of(std::string_view glyph);
    void start_page(int side);
    Stamp add(const GlyphImage& image);

    std::unique_ptr<Fonts> fonts_;
    std::shared_ptr<Picture> page_;
    std::shared_ptr<const Picture> shown_page_;
    int shelf_end_ = 0;
    std::unordered_map<std::uint64_t, Stamp> glyphs_;
    std::array<Rect, static_cast<std::size_t>(largest_disc) + 1> discs_{};  // By radius. Empty until it is needed.
    Rect glow_;
    std::array<std::optional<Metrics>, 128> ascii_;
    std::map<std::string, Metrics, std::less<>> others_;
    std::uint32_t next_number_ = 128;
    int fonts_revision_ = 0;
};

}  // namespace gobblenet::view
