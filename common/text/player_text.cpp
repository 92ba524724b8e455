#include "common/text/player_text.hpp"

#include <algorithm>
#include <array>

#include "common/text/code_points.hpp"

namespace gobblenet::inline text {
namespace {

bool is_printable(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    const bool overrides_direction =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP &&
           !overrides_direction;
}

// Unicode's form C. Empty if the text is not UTF-8.
std::u32string composed(std::string_view text) {
    std::u32string characters = decomposed(text, 0);
    const utf8proc_ssize_t length =
        utf8proc_normalize_utf32(reinterpret_cast<utf8proc_int32_t*>(characters.data()), std::ssize(characters),
                                 static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    characters.resize(static_cast<std::size_t>(length));
    return characters;
}

}  // namespace

bool is_plain_text(std::string_view text, std::size_t max_characters) {
    constexpr std::size_t most_parts_of_a_letter = 4;
    std::size_t count = 0;
    for (std::string_view rest = text; !rest.empty(); ++count) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = read_character(rest, character);
        if (length <= 0 || count / most_parts_of_a_letter >= max_characters || !is_printable(character)) return false;
        rest.remove_prefix(static_cast<std::size_t>(length));
    }
    return count <= max_characters || composed(text).size() <= max_characters;
}

std::string tidy_text(std::string_view typed) {
    std::string text;
    for (const char32_t character : composed(typed)) {
        const auto code_point = static_cast<utf8proc_int32_t>(character);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const bool is_space = utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS;
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(is_space ? ' ' : code_point, bytes.data()));
    }
    // What is not UTF-8 stays so, for is_plain_text to refuse.
    return trimmed(text.empty() ? typed : text);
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
