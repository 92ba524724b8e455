#include <algorithm>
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

TEST(Text, WrapsAtSpacesAndNeverInsideACharacter) {
    Canvas canvas;
    canvas.begin({100, 100});
    EXPECT_EQ(canvas.wrap("one two three\n\nfour", 10, canvas.text_width("one two t", 10)),
              (Pieces{"one two", "three", "", "four"}));
    EXPECT_EQ(canvas.wrap("さくらさく", 10, 25), (Pieces{"さく", "らさ", "く"}));
    EXPECT_EQ(canvas.wrap("den.lan/?room=den", 10, canvas.text_width("den.lan/?room=d", 10)),
              (Pieces{"den.lan/", "?room=den"}));
    EXPECT_EQ(canvas.wrap("さく", 10, 1), (Pieces{"さ", "く"}));
    EXPECT_LE(canvas.text("Bartholomew the Younger", {}, {.max_width = 60}), 60);
}

TEST(Glyphs, APhraseStillWraps) {
    Canvas canvas;
    EXPECT_EQ(canvas.wrap("שלום עולם טוב", 10, canvas.text_width("שלום עולם ט", 10)), (Pieces{"שלום עולם", "טוב"}));
}

// These need the fonts that `./run test` installs.
struct SystemFonts : testing::Test {
    std::vector<Colour> pixels_of(std::string_view glyph, float outline = 0) const {
        return fonts->draw(glyph, 24, 0, outline).picture.pixels;
    }

    // Where the ink of one glyph is within that of another, which must hold it.
    int place_of(std::string_view part, std::string_view whole) const {
        const Picture sought = fonts->draw(part, 100, 0, 0).picture;
        const Picture all = fonts->draw(whole, 100, 0, 0).picture;
        const auto ink = [](const Picture& picture, int x) {
            int sum = 0;
            for (int y = 0; y < picture.height; ++y) sum += picture.at(x, y).alpha;
            return sum;
        };
        std::vector<int> errors(all.width - sought.width + 1);
        for (int start = 0; start < std::ssize(errors); ++start) {
            for (int x = 0; x < sought.width; ++x) errors[start] += std::abs(ink(all, start + x) - ink(sought, x));
        }
        return static_cast<int>(std::ranges::min_element(errors) - errors.begin());
    }

    std::unique_ptr<Fonts> fonts = Fonts::open();
};

TEST_F(SystemFonts, DrawWhatTheBuiltInOnesLack) {
    const std::vector<Colour> box = pixels_of("\U0010FFFD");
    for (const std::string_view glyph : {"한", "们", "ش", "ש", "ก", "🙂"}) {
        EXPECT_NE(pixels_of(glyph), box) << glyph;
        EXPECT_GT(pixels_of(glyph).size(), 100) << glyph;
    }
    EXPECT_GT(pixels_of("ش", 2).size(), pixels_of("ش").size());
}

TEST_F(SystemFonts, GiveTheMiddleDotItsWidth) {
    EXPECT_GT(fonts->advance("·"), 0.2F);
}

TEST_F(SystemFonts, JoinArabicLettersAndEmoji) {
    EXPECT_LT(fonts->advance("ببب"), 0.8F * 3 * fonts->advance("ب"));
    EXPECT_EQ(fonts->advance("👩\u200D🚀"), fonts->advance("👩"));
    EXPECT_TRUE(Atlas().glyph("❤\uFE0F", 24, 0, false).has_own_colours);
}

TEST_F(SystemFonts, RunHebrewLeftwardsAndItsNumbersRightwards) {
    const std::string_view phrase = "ש 4:7 ל";
    EXPECT_LT(place_of("ל", phrase), place_of("4", phrase));
    EXPECT_LT(place_of("4", phrase), place_of("7", phrase));
    EXPECT_LT(place_of("7", phrase), place_of("ש", phrase));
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
