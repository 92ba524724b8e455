#include "common/maze/formats/text_lines.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr std::size_t most_rows_kept = 2 * std::size_t{max_maze_side};
constexpr std::size_t most_exact_lines = 2 * std::size_t{max_maze_side} * max_maze_side;
constexpr std::size_t longest_title = 200;

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::string_view unindented(std::string_view line) {
    return line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
}

std::optional<std::string_view> after_keyword(std::string_view line, std::string_view keyword) {
    if (ascii_lowercase(line.substr(0, keyword.size())) != keyword) return std::nullopt;
    return line.substr(keyword.size());
}

bool is_blank_line(const TextLine& line) {
    return line.trimmed().empty();
}

bool is_letter(char character) {
    const char small = static_cast<char>(character | 0x20);
    return small >= 'a' && small <= 'z';
}

bool is_letter_or_digit(char character) {
    return is_letter(character) || (character >= '0' && character <= '9');
}

// The most different letters in a word that has nothing else between its spaces.
std::size_t richest_word(std::string_view words) {
    std::size_t most = 0;
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (std::ranges::all_of(word, is_letter)) most = std::max(most, std::set(word.begin(), word.end()).size());
        words.remove_prefix(std::min(words.size(), word.size() + 1));
    }
    return most;
}

bool is_all_tiles(std::string_view text, const Legend& legend) {
    while (!text.empty()) {
        if (legend.find(take_character(text)) == nullptr) return false;
    }
    return true;
}

// Words above or below the grid, such as "# Fort", whose letters may well be tiles too.
bool is_title(const TextLine& line, const TextLine& inner_row, const Legend& legend) {
    const std::string_view words = unindented(line.trimmed());
    if (words.size() > longest_title) return false;
    if (words.starts_with("```") && !is_all_tiles(words, legend)) return true;  // As copied from Markdown.
    const std::string_view inner = inner_row.trimmed();
    std::set<char> new_letters;
    for (const char character : words) {
        if (is_letter_or_digit(character) && inner.find(character) == std::string_view::npos)
            new_letters.insert(character);
    }
    const bool fits_grid = line.trimmed().size() == inner.size();
    const bool has_comment_sign = words.starts_with("# ") || words.starts_with("//");
    const bool has_spaces = new_letters.size() >= 3 && words.find(' ') != std::string_view::npos;
    if (new_letters.size() < 2 || (fits_grid && !has_comment_sign && !has_spaces)) return false;
    if (richest_word(words) >= (has_comment_sign && !fits_grid ? 2U : 3U)) return true;
    // Without a word, a line that can be a row is one, as "# R G #" is.
    const auto letter_count = std::ranges::count_if(words, is_letter_or_digit);
    return !is_all_tiles(words, legend) && 2 * letter_count >= std::ssize(words) - std::ranges::count(words, ' ');
}

// From the front. A title may have several lines, so each is compared with the middle of the grid.
void set_titles_aside(TextLines& lines) {
    std::vector<TextLine>& rows = lines.rows;
    while (rows.size() > 1 &&
           (is_blank_line(rows.front()) || is_title(rows.front(), rows[rows.size() / 2], lines.legend))) {
        if (!is_blank_line(rows.front())) lines.titles.push_back(rows.front());
        rows.erase(rows.begin());
    }
}

void read_legend(TextLines& lines, TextLine entries) try {
    lines.legend.read(entries.text);
} catch (const MazeError& error) {
    throw MazeError("row " + std::to_string(entries.number + 1) + ": " + error.what());
}

}  // namespace

TextLines sort_lines(std::string_view text) {
    TextLines lines;
    std::int64_t rows_seen = 0;
    std::int64_t height = 0;
    for (int number = 0; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::string_view start = unindented(line);
        if (start.empty() ? height == 0 : start.starts_with(';')) continue;
        if (const auto entries = after_keyword(start, "legend:")) {
            read_legend(lines, {number, *entries});
        } else if (const auto place = after_keyword(start, "exact:")) {
            if (lines.exact.size() == most_exact_lines) throw MazeError("the file has too many exact lines");
            lines.exact.push_back({number, *place});
        } else {
            if (lines.rows.size() < most_rows_kept) lines.rows.push_back({number, line});
            ++rows_seen;
            if (!start.empty()) height = rows_seen;
        }
    }
    if (height == 0) throw MazeError("there is no maze in the file, only blank lines or comments");
    lines.rows_not_kept = std::max<std::int64_t>(0, height - std::ssize(lines.rows));
    for (int end = 0; end < 2; ++end) {
        set_titles_aside(lines);
        std::ranges::reverse(lines.rows);
    }
    return lines;
}

}  // namespace gobblenet::inline maze
