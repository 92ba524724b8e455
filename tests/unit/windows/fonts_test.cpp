// Under Wine, tests/e2e/windows/wine.sh puts free fonts in the place of Windows' own.
#include "client/view/canvas/fonts.hpp"

#include <gtest/gtest.h>

namespace gobblenet::view {
namespace {

TEST(WindowsFonts, DrawWhatTheBuiltInOnesLack) {
    const std::unique_ptr<Fonts> fonts = Fonts::open();
    const auto pixels_of = [&](std::string_view glyph) { return fonts->draw(glyph, 24, 0, 0).picture.pixels; };
    for (const std::string_view glyph : {"한", "们", "ش", "ש", "ก", "😀"}) {
        EXPECT_NE(pixels_of(glyph), pixels_of("\U0010FFFD")) << glyph;
        EXPECT_GT(pixels_of(glyph).size(), 100) << glyph;
    }
    EXPECT_LT(fonts->advance("ببب"), 0.8F * 3 * fonts->advance("ب")) << "Arabic letters join";
}

}  // namespace
}  // namespace gobblenet::view
