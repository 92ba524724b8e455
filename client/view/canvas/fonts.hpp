// Where the shapes of letters come from. A glyph here is any text that is drawn in one piece: a character with its
// accents, an emoji, or a phrase in a script whose letters join or run from right to left.
#pragma once

#include <memory>
#include <string_view>

#include "client/view/canvas/picture.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

struct GlyphImage {
    Picture picture;  // White, unless the font gives it colours.
    Vec offset;       // From the pen to its top left corner.
};

class Fonts {
public:
    // Each platform links its own.
    static std::unique_ptr<Fonts> open();
    virtual ~Fonts() = default;

    virtual float advance(std::string_view glyph) = 0;  // For a size of 1.

    // All in pixels. `shift` moves it right by part of one, and `outline` grows it on every side.
    virtual GlyphImage draw(std::string_view glyph, int size, float shift, float outline) = 0;

    // Changes when a font arrives that has more characters beyond ASCII.
    virtual int revision() { return 0; }
};

}  // namespace gobblenet::view
