#include "common/text/player_text.hpp"

#include <algorithm>

#include <utf8proc.h>

namespace gobblenet::inline text {
namespace {

// Returns the character's length in bytes, or a negative number if it is not valid UTF-8.
utf8proc_ssize_t read_character(std::string_view text, utf8proc_int32_t& character) {
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            static_cast<utf8proc_ssize_t>(text.size()), &character);
}

bool is_printable(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    const bool overrides_direction =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP &&
           !overrides_direction;
}

}  // namespace

bool is_plain_text(std::string_view text, std::size_t max_characters) {
    for (std::size_t count = 0; !text.empty(); ++count) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = read_character(text, character);
        if (length <= 0 || count == max_characters || !is_printable(character)) return false;
        text.remove_prefix(static_cast<std::size_t>(length));
    }
    return true;
}

std::string first_characters(std::string_view text, std::size_t count) {
    std::size_t last_break = 0;
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t break_state = 0;
    for (std::size_t offset = 0, taken = 0; offset < text.size(); ++taken) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = read_character(text.substr(offset), character);
        if (length <= 0) return std::string(text.substr(0, offset));
        if (utf8proc_grapheme_break_stateful(previous, character, &break_state)) last_break = offset;
        if (taken == count) return std::string(text.substr(0, last_break > 0 ? last_break : offset));
        previous = character;
        offset += static_cast<std::size_t>(length);
    }
    return std::string(text);
}

std::string trimmed(std::string_view text) {
    constexpr std::string_view white_space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(white_space) + 1));
}

}  // namespace gobblenet::inline text
