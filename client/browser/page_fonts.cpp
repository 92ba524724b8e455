// The browser's Fonts: page/fonts.mjs draws each glyph.
#include <string>

#include <emscripten/val.h>

#include "client/view/canvas/fonts.hpp"

namespace gobblenet::browser {
namespace {

class PageFonts : public view::Fonts {
public:
    float advance(std::string_view glyph) override { return fonts_.call<float>("advance", std::string(glyph)); }

    view::GlyphImage draw(std::string_view glyph, int size, float shift, float outline) override {
        const auto drawn = fonts_.call<emscripten::val>("draw", std::string(glyph), size, shift, outline);
        view::GlyphImage image{{drawn["width"].as<int>(), drawn["height"].as<int>()},
                               {drawn["left"].as<float>(), drawn["top"].as<float>()}};
        auto& pixels = image.picture.pixels;
        const emscripten::val bytes(
            emscripten::typed_memory_view(pixels.size() * sizeof(view::Colour), &pixels[0].red));
        bytes.call<void>("set", drawn["pixels"]);
        for (view::Colour& pixel : pixels) {
            for (std::uint8_t* level : {&pixel.red, &pixel.green, &pixel.blue}) {
                *level = static_cast<std::uint8_t>(*level * pixel.alpha / 255);
            }
        }
        return image;
    }

    int revision() override { return fonts_["revision"].as<int>(); }

private:
    emscripten::val fonts_ = emscripten::val::global("gobblenetFonts");
};

}  // namespace
}  // namespace gobblenet::browser

std::unique_ptr<gobblenet::view::Fonts> gobblenet::view::Fonts::open() {
    return std::make_unique<browser::PageFonts>();
}
