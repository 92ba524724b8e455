// Small jobs on strings, for reading what people wrote and for writing messages to them.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace gobblenet::inline text {

std::string ascii_lowercase(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

// Any bytes, made fit for a message or a name: valid UTF-8 without control characters, and no longer than this.
std::string printable(std::string_view text, std::size_t max_bytes = 48);

// "1 dot", "2 dots".
std::string counted(std::integral auto count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

template <class Words>
std::string join_with(const Words& words, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& word : words) text.append(std::exchange(before, separator)).append(word);
    return text;
}

}  // namespace gobblenet::inline text
