// Players' text: names, room names and chat.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gobblenet::inline text {

inline constexpr std::size_t max_name_length = 16;
inline constexpr std::size_t max_chat_length = 200;

// Whether this is valid UTF-8 of at most `max_characters`, with no control, line-break or direction-override character.
// A letter and its accents count as one wherever Unicode can write them as one.
bool is_plain_text(std::string_view text, std::size_t max_characters);

// The first characters of valid UTF-8, never cutting one in half. A letter and its accents stay or go together, unless
// that would leave nothing.
std::string first_characters(std::string_view text, std::size_t count);

// Typed text as it is kept and sent: accents joined to their letters, every kind of space a plain one, and trimmed.
std::string tidy_text(std::string_view typed);

// Without white space at either end.
std::string trimmed(std::string_view text);

}  // namespace gobblenet::inline text
