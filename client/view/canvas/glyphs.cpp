#include "client/view/canvas/glyphs.hpp"

#include <utf8proc.h>

namespace gobblenet::view {
namespace {

utf8proc_int32_t first_character(std::string_view text) {
    return static_cast<utf8proc_int32_t>(take_character(text));
}

// From Hebrew and Arabic through the scripts of India and South-East Asia, and the presentation forms of the first two.
bool needs_shaping(utf8proc_int32_t character) {
    return (character >= 0x590 && character < 0x1D00) || (character >= 0xFB1D && character < 0xFE00) ||
           (character >= 0xFE70 && character < 0xFF00);
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string_view take_bytes(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(count);
    return taken;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(character) : U'?';
}

std::string_view take_grapheme(std::string_view& text) {
    std::string_view rest = text;
    utf8proc_int32_t state = 0;
    for (char32_t last = take_character(rest); !rest.empty(); last = take_character(rest)) {
        if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(last), first_character(rest), &state)) break;
    }
    return take_bytes(text, text.size() - rest.size());
}

std::string_view take_glyph(std::string_view& text) {
    if (is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]))) return take_bytes(text, 1);
    if (!needs_shaping(first_character(text))) return take_grapheme(text);

    // A phrase takes in the spaces, numbers and signs between its words, since they change places with them.
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const utf8proc_int32_t character = first_character(take_grapheme(rest));
        if (needs_shaping(character)) {
            length = text.size() - rest.size();
        } else if (utf8proc_get_property(character)->bidi_class == UTF8PROC_BIDI_CLASS_L) {
            break;
        }
    }
    return take_bytes(text, length);
}

}  // namespace gobblenet::view
