#include "common/text/toml_depth.hpp"

#include <algorithm>

namespace gobblenet::inline text {
namespace {

constexpr int max_toml_depth = 64;

// Of the comment or string that starts the text, or else 1.
std::size_t toml_token_length(std::string_view toml) {
    const char first = toml.front();
    if (first == '#') return std::min(toml.find('\n'), toml.size());
    if (first != '"' && first != '\'') return 1;
    const std::string quotes(toml.starts_with(std::string(3, first)) ? 3 : 1, first);
    std::size_t end = quotes.size();
    while (end < toml.size() && !toml.substr(end).starts_with(quotes)) end += first == '"' && toml[end] == '\\' ? 2 : 1;
    // A long string may end in quotes of its own.
    return std::min(quotes.size() == 1 ? end + 1 : toml.find_first_not_of(first, end), toml.size());
}

}  // namespace

std::string toml_depth_fault(std::string_view toml) {
    int brackets = 0;
    int dots = 0;  // In this statement.
    for (std::size_t place = 0; place < toml.size(); place += toml_token_length(toml.substr(place))) {
        const char letter = toml[place];
        if (letter == '[' || letter == '{') ++brackets;
        if (letter == ']' || letter == '}') brackets = std::max(0, brackets - 1);
        if (letter == '.') ++dots;
        if (letter == '\n' && brackets == 0) dots = 0;
        if (brackets + dots <= max_toml_depth) continue;
        return "line " + std::to_string(1 + std::ranges::count(toml.substr(0, place), '\n')) +
               ": dots and brackets nest it more than " + std::to_string(max_toml_depth) +
               " deep, which no setting needs";
    }
    return {};
}

}  // namespace gobblenet::inline text
