#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "client/view/canvas/atlas.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/glyphs.hpp"

namespace gobblenet::view {
namespace {

using Pieces = std::vector<std::string>;

Pieces glyphs_of(std::string_view text) {
    Pieces pieces;
    while (!text.empty()) pieces.emplace_back(take_glyph(text));
    return pieces;
}

// Each glyph is a block of one colour.
struct BlockFonts : Fonts {
    float advance(std::string_view /*glyph*/) override { return static_cast<float>(width); }
    GlyphImage draw(std::string_view /*glyph*/, int size, float /*shift*/, float /*outline*/) override {
        GlyphImage image{{width * size, size}, {}};
        std::ranges::fill(image.picture.pixels, colour);
        return image;
    }
    int revision() override { return width; }

    int width = 1;
    Colour colour = Colour::rgb(0xFFFFFF);
};

struct AtlasOfBlocks : testing::Test {
    std::unique_ptr<BlockFonts> owned = std::make_unique<BlockFonts>();
    BlockFonts& fonts = *owned;
    Atlas atlas{std::move(owned)};
};

TEST(Glyphs, KeepAccentsAndEmojiWhole) {
    EXPECT_EQ(glyphs_of("ae\u0301한👍🏽🇳🇴👩\u200D🚀!"),
              (Pieces{"a", "e\u0301", "한", "👍🏽", "🇳🇴", "👩\u200D🚀", "!"}));
    EXPECT_EQ(glyphs_of("a\xFF\xE3\x81"), (Pieces{"a", "\xFF", "\xE3", "\x81"}));
}

TEST(Glyphs, KeepAPhraseWholeWhereLettersJoinOrRunLeftwards) {
    EXPECT_EQ(glyphs_of("A: שלום 12 עולם! b"), (Pieces{"A", ":", " ", "שלום 12 עולם", "!", " ", "b"}));
    EXPECT_EQ(glyphs_of("مرحبا x สวัสดี"), (Pieces{"مرحبا", " ", "x", " ", "สวัสดี"}));
}

TEST(Glyphs, APhraseStillWraps) {
    Canvas canvas;
    EXPECT_EQ(canvas.wrap("שלום עולם טוב", 10, canvas.text_width("שלום עולם ט", 10)), (Pieces{"שלום עולם", "טוב"}));
}

TEST_F(AtlasOfBlocks, DrawsAGlyphAfreshWhenAFontArrives) {
    EXPECT_EQ(atlas.glyph("さ", 10, 0, false).part.width, 12);
    fonts.width = 2;
    EXPECT_EQ(atlas.advance("さ"), 2);
    EXPECT_EQ(atlas.glyph("さ", 10, 0, false).part.width, 22);
}

TEST_F(AtlasOfBlocks, KnowsAGlyphWithColoursOfItsOwn) {
    EXPECT_FALSE(atlas.glyph("a", 10, 0, false).has_own_colours);
    fonts.colour = Colour::rgb(0xFFCC00);
    EXPECT_TRUE(atlas.glyph("🙂", 10, 0, false).has_own_colours);
}

TEST_F(AtlasOfBlocks, CropsAPhraseThatIsWiderThanAnyPage) {
    fonts.width = 200;
    const Rect part = atlas.glyph("שלום", 40, 0, false).part;
    EXPECT_GT(part.width, 2000);
    EXPECT_LE(part.right(), static_cast<float>(atlas.page()->width));
}

}  // namespace
}  // namespace gobblenet::view
