// The seam between utf8proc and strings.
#pragma once

#include <string>
#include <string_view>

#include <utf8proc.h>

namespace gobblenet::inline text {

// Empty if the text is not UTF-8.
inline std::u32string decomposed(std::string_view text, int options) {
    const auto decompose = [&](std::u32string& into) {
        return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                  reinterpret_cast<utf8proc_int32_t*>(into.data()), std::ssize(into),
                                  static_cast<utf8proc_option_t>(options | UTF8PROC_DECOMPOSE));
    };
    std::u32string code_points;
    const utf8proc_ssize_t length = decompose(code_points);
    if (length <= 0) return {};
    code_points.resize(static_cast<std::size_t>(length));
    decompose(code_points);
    return code_points;
}

}  // namespace gobblenet::inline text
