// The golden files' CSV, which has a header and no quoting.
#pragma once

#include <istream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/maze/geometry.hpp"

namespace gobblenet {

using CsvRow = std::map<std::string, std::string, std::less<>>;

inline std::vector<std::string> split_csv_line(std::string line) {
    std::erase(line, '\r');
    std::vector<std::string> cells;
    std::istringstream stream(line + ',');
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
}

// Without a header line, the columns are taken to be `names`.
inline std::vector<CsvRow> read_csv(std::istream& input, std::vector<std::string> names = {}) {
    std::vector<CsvRow> rows;
    int number = 0;
    for (std::string line; std::getline(input, line);) {
        const std::vector<std::string> cells = split_csv_line(line);
        if (++number == 1 && cells.front().find_first_not_of("0123456789") != std::string::npos) {
            names = cells;
        } else if (cells.size() == names.size()) {
            CsvRow& row = rows.emplace_back();
            for (std::size_t column = 0; column < names.size(); ++column) row[names[column]] = cells[column];
        } else if (cells != std::vector<std::string>{""}) {
            throw std::runtime_error("line " + std::to_string(number) + " has " + std::to_string(cells.size()) +
                                     " columns, not " + std::to_string(names.size()));
        }
    }
    return rows;
}

inline constexpr std::string_view direction_letters = "-ULDR";

inline Direction direction_from_letter(std::string_view letter) {
    const std::size_t index = letter.size() == 1 ? direction_letters.find(letter) : std::string_view::npos;
    if (index == std::string_view::npos) {
        throw std::runtime_error("'" + std::string(letter) + "' is not a direction; use U, L, D, R or -");
    }
    return static_cast<Direction>(index);
}

// The golden files count from the top of the screen, which has three rows above the maze.
inline constexpr int golden_rows_above_maze = 3;

}  // namespace gobblenet
