// What each character of a text maze stands for.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

struct Symbol {
    char character;         // As this game writes it.
    std::string_view kind;  // As a legend names it.
    Cell cell;
    std::vector<Tile> Marks::* marks = nullptr;
};

std::span<const Symbol> all_symbols();
const Symbol& symbol_of_kind(std::string_view kind);  // Throws MazeError, which lists the kinds.

// Commas, brackets and the like, which a legend may name and which take up no tile.
inline constexpr Symbol skipped_symbol{'\0', "skip", {}};

// A tile has one character, so an item hides special ground.
const Symbol& symbol_of(Cell cell);

// Removes the first UTF-8 character from the text, and returns it.
std::string_view take_character(std::string_view& text);

// The usual characters in either case, and over them those that a file names for itself.
class Legend {
public:
    // Takes what follows "legend:", such as "1=wall 0=dot space=skip". Throws MazeError.
    void read(std::string_view entries);
    void name(std::string_view characters, std::string_view kind);

    const Symbol* find(std::string_view character) const;  // Null if it stands for nothing.
    void take_unknown_for_floor() { unknown_ = &symbol_of_kind("floor"); }
    bool is_usual() const { return named_.empty(); }

private:
    std::map<std::string, const Symbol*, std::less<>> named_;
    const Symbol* unknown_ = nullptr;
};

}  // namespace gobblenet::inline maze
