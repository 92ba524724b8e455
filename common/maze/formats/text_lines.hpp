// Sorts the lines of a text maze into its rows and the lines that say how to read them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/maze/formats/symbols.hpp"

namespace gobblenet::inline maze {

struct TextLine {
    int number = 0;  // In the file, from 0.
    std::string_view text;

    std::string_view trimmed() const { return text.substr(0, text.find_last_not_of(" \t") + 1); }
};

struct TextLines {
    std::vector<TextLine> rows;      // Without comments, titles, and blank lines above and below.
    std::int64_t rows_not_kept = 0;  // Of a file that is far too long.
    std::vector<TextLine> titles;
    std::vector<TextLine> exact;  // What follows each "exact:".
    Legend legend;
};

// Throws MazeError if there are no rows or the legend is wrong.
TextLines sort_lines(std::string_view text);

}  // namespace gobblenet::inline maze
