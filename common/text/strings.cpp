#include "common/text/strings.hpp"

#include <algorithm>

#include "common/text/code_points.hpp"

namespace gobblenet::inline text {
namespace {

bool is_graphic(utf8proc_int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ZS;
}

}  // namespace

std::string ascii_lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string printable(std::string_view text, std::size_t max_bytes) {
    std::string result;
    while (!text.empty()) {
        utf8proc_int32_t code_point = 0;
        const auto decoded = read_character(text, code_point);
        const std::size_t length = std::max<std::ptrdiff_t>(decoded, 1);
        if (result.size() + length > max_bytes) break;
        result += decoded > 0 && is_graphic(code_point) ? text.substr(0, length) : "_";
        text.remove_prefix(length);
    }
    return result;
}

}  // namespace gobblenet::inline text
