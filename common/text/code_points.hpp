// The seam between utf8proc and strings.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>

#include <utf8proc.h>

namespace gobblenet::inline text {

// Returns the character's length in bytes, or a negative number if it is not valid UTF-8.
inline utf8proc_ssize_t read_character(std::string_view text, utf8proc_int32_t& character) {
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            static_cast<utf8proc_ssize_t>(text.size()), &character);
}

// Puts each run of accents in Unicode's order, which leaves those of one class as they were.
inline void sort_accents(std::u32string& code_points) {
    const auto class_of = [](char32_t part) -> int {
        return utf8proc_get_property(static_cast<utf8proc_int32_t>(part))->combining_class;
    };
    for (auto part = code_points.begin(); part != code_points.end();) {
        std::multimap<int, char32_t> run;
        for (auto next = part; next != code_points.end() && class_of(*next) != 0; ++next)
            run.emplace(class_of(*next), *next);
        for (const auto& [accent_class, accent] : run) *part++ = accent;
        if (run.empty()) ++part;
    }
}

// Empty if the text is not UTF-8. utf8proc_decompose gives the same, but takes seconds to sort a long run of accents.
inline std::u32string decomposed(std::string_view text, int options) {
    std::u32string code_points;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = read_character(text, character);
        if (length <= 0) return {};
        text.remove_prefix(static_cast<std::size_t>(length));
        std::array<utf8proc_int32_t, 18> parts{};  // The most that Unicode lets a character have.
        const utf8proc_ssize_t count =
            utf8proc_decompose_char(character, parts.data(), std::ssize(parts),
                                    static_cast<utf8proc_option_t>(options | UTF8PROC_DECOMPOSE), nullptr);
        code_points.append(parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(parts)));
    }
    sort_accents(code_points);
    return code_points;
}

}  // namespace gobblenet::inline text
