// Glyphs, discs and a glow, each rasterised at the size it is shown and packed into one picture, so that a whole frame
// needs few draw calls.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "client/view/canvas/picture.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

class Atlas {
public:
    struct Stamp {
        Rect part;   // Of page().
        Vec offset;  // From the pen or the centre to its top left corner, in pixels.
    };

    // A glyph is rasterised at this many positions within a pixel, so that small text is evenly spaced.
    static constexpr int subpixel_steps = 3;
    static constexpr int largest_glyph = 400;
    static constexpr float largest_disc = 24;
    static constexpr Vec white_texel{2, 2};

    Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    // A full page is replaced by an empty one, so ask for it after asking for a stamp.
    const std::shared_ptr<const Picture>& page() const { return shown_page_; }

    float advance(char32_t character);  // For a size of 1.
    Stamp glyph(char32_t character, int size, int subpixel, bool outline);
    Stamp disc(int radius);
    Stamp glow();

private:
    struct Fonts;

    void start_page(int side);
    template <typename Coverage>
    Stamp add(std::uint64_t key, int width, int height, Vec offset, Coverage coverage);

    std::unique_ptr<Fonts> fonts_;
    std::shared_ptr<Picture> page_;
    std::shared_ptr<const Picture> shown_page_;
    int shelf_end_ = 0;
    std::unordered_map<std::uint64_t, Stamp> stamps_;
    std::unordered_map<char32_t, float> advances_;
};

}  // namespace gobblenet::view
