// The desktop's Fonts: the two that are built into the game, and the system's for what those lack.
#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include <utf8proc.h>

#include "client/view/canvas/embedded.hpp"
#include "client/view/canvas/glyphs.hpp"
#include "client/view/fonts/typeface.hpp"

namespace gobblenet::view {
namespace {

constexpr char32_t first_emoji = 0x1F000;
constexpr std::string_view emoji_selector = "\uFE0F";

int bidi_class_of(char32_t character) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
}

// Signs and spaces run the way of the phrase around them, but one within a number stays with its digits.
bool runs_leftwards(std::string_view text, bool phrase_does, bool follows_digit) {
    const auto is_digit = [](int kind) { return kind == UTF8PROC_BIDI_CLASS_EN || kind == UTF8PROC_BIDI_CLASS_AN; };
    const int kind = bidi_class_of(take_character(text));
    if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) return true;
    if (kind == UTF8PROC_BIDI_CLASS_L || is_digit(kind)) return false;
    const bool in_number = kind == UTF8PROC_BIDI_CLASS_CS && follows_digit && !text.empty() &&
                           is_digit(bidi_class_of(take_character(text)));
    return phrase_does && !in_number;
}

GlyphImage overlay(const std::vector<GlyphImage>& images) {
    if (images.empty()) return {{0, 0}, {}};
    Vec first = images[0].offset;
    Vec last = first;
    for (const auto& [picture, offset] : images) {
        const Vec end = offset + Vec::of(picture.width, picture.height);
        first = {std::min(first.x, offset.x), std::min(first.y, offset.y)};
        last = {std::max(last.x, end.x), std::max(last.y, end.y)};
    }
    GlyphImage whole{{static_cast<int>(last.x - first.x), static_cast<int>(last.y - first.y)}, first};
    for (const auto& [picture, offset] : images) {
        const auto left = static_cast<int>(offset.x - first.x);
        const auto top = static_cast<int>(offset.y - first.y);
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                Colour& pixel = whole.picture.at(left + x, top + y);
                if (picture.at(x, y).alpha > pixel.alpha) pixel = picture.at(x, y);
            }
        }
    }
    return whole;
}

FT_Library new_library() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    return library;
}

class DesktopFonts : public Fonts {
public:
    DesktopFonts() {
        if (!main_.has(U'A')) throw std::runtime_error("the font that was built into the game cannot be read");
    }

    float advance(std::string_view glyph) override {
        float total = 0;
        for (const Run& run : runs_of(glyph)) {
            for (const auto& shape : run.typeface->lay_out(run.text, run.leftwards)) total += shape.advance;
        }
        return total;
    }

    GlyphImage draw(std::string_view glyph, int size, float shift, float outline) override {
        const auto pixels = static_cast<float>(size);
        std::vector<GlyphImage> images;
        for (const Run& run : runs_of(glyph)) {
            for (const auto& shape : run.typeface->lay_out(run.text, run.leftwards)) {
                images.push_back(
                    run.typeface->draw(shape.number, size, Vec{shift, 0} + shape.offset * pixels, outline));
                shift += shape.advance * pixels;
            }
        }
        return overlay(images);
    }

private:
    struct Run {
        std::string_view text;
        const Typeface* typeface;
        bool leftwards;
    };

    // From left to right.
    std::vector<Run> runs_of(std::string_view glyph) {
        const bool phrase_leftwards = runs_leftwards(glyph, false, false);
        std::vector<Run> runs;
        while (!glyph.empty()) {
            const bool leftwards = runs_leftwards(glyph, phrase_leftwards, !runs.empty() && !runs.back().leftwards);
            const std::string_view grapheme = take_grapheme(glyph);
            const Typeface* typeface = &typeface_for(grapheme);
            if (!runs.empty() && runs.back().typeface == typeface && runs.back().leftwards == leftwards) {
                runs.back().text = {runs.back().text.data(), runs.back().text.size() + grapheme.size()};
            } else {
                runs.push_back({grapheme, typeface, leftwards});
            }
        }
        if (phrase_leftwards) std::ranges::reverse(runs);
        return runs;
    }

    const Typeface& typeface_for(std::string_view grapheme) {
        const char32_t character = take_character(grapheme);
        const bool emoji = character >= first_emoji || grapheme.starts_with(emoji_selector);
        const auto [choice, is_new] = choices_.try_emplace({character, emoji});
        if (is_new) choice->second = &choose(character, emoji);
        return *choice->second;
    }

    // A character that no font has is drawn as the main font's empty box.
    const Typeface& choose(char32_t character, bool emoji) {
        if (!emoji && main_.has(character)) return main_;
        if (!emoji && second_.has(character)) return second_;
        for (const FontFile& file : system_fonts_for(character, emoji)) {
            const Typeface& typeface = installed_.try_emplace(file, library_.get(), file).first->second;
            if (typeface.has(character)) return typeface;
        }
        return main_;
    }

    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{new_library(), FT_Done_FreeType};
    Typeface main_{library_.get(), latin_and_japanese_font()};
    Typeface second_{library_.get(), cyrillic_and_greek_font()};
    std::map<FontFile, Typeface> installed_;
    std::map<std::pair<char32_t, bool>, const Typeface*> choices_;
};

}  // namespace

std::unique_ptr<Fonts> Fonts::open() {
    return std::make_unique<DesktopFonts>();
}

}  // namespace gobblenet::view
