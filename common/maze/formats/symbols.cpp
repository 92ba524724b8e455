#include "common/maze/formats/symbols.hpp"

#include <algorithm>
#include <array>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr Cell bare_floor{.terrain = Terrain::floor};
constexpr std::size_t most_named_characters = 256;

constexpr std::array<Symbol, 16> symbols{{
    {'#', "wall", {}},
    {' ', "floor", bare_floor},
    {'.', "dot", {.terrain = Terrain::floor, .item = Item::dot}},
    {'o', "energizer", {.terrain = Terrain::floor, .item = Item::energizer}},
    {'-', "door", {.terrain = Terrain::door}},
    {'H', "house", {.terrain = Terrain::house}},
    {'t', "tunnel", {.terrain = Terrain::slows_ghosts}},
    {'~', "slow", {.terrain = Terrain::slows_everyone}},
    {'<', "left", {.terrain = Terrain::floor, .one_way = Direction::left}},
    {'>', "right", {.terrain = Terrain::floor, .one_way = Direction::right}},
    {'^', "up", {.terrain = Terrain::floor, .one_way = Direction::up}},
    {'v', "down", {.terrain = Terrain::floor, .one_way = Direction::down}},
    {'X', "portal", bare_floor, &Marks::portals},
    {'F', "fruit", bare_floor, &Marks::fruit},
    {'G', "ghost", bare_floor, &Marks::ghosts},
    {'R', "runner", bare_floor, &Marks::runners},
}};

// Berkeley's notation has % for a wall and P for the runner.
char usual_form(char character) {
    if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
    if (character == '%') return '#';
    return character == 'p' ? 'r' : character;
}

}  // namespace

std::span<const Symbol> all_symbols() {
    return symbols;
}

const Symbol& symbol_of_kind(std::string_view kind) {
    const std::string word = ascii_lowercase(kind);
    if (word == skipped_symbol.kind) return skipped_symbol;
    std::vector<std::string_view> kinds;
    for (const Symbol& symbol : symbols) {
        if (word == symbol.kind || word == std::string(symbol.kind) + "s") return symbol;
        kinds.push_back(symbol.kind);
    }
    throw MazeError("'" + printable(kind) + "' is not a kind of tile; the kinds are " + join_with(kinds, ", ") +
                    " and skip");
}

const Symbol& symbol_of(Cell cell) {
    cell.no_up = false;
    if (cell.item != Item::none) cell = {.terrain = Terrain::floor, .item = cell.item};
    if (!is_floor(cell.terrain)) cell.one_way = Direction::none;
    if (cell.one_way != Direction::none) cell.terrain = Terrain::floor;
    return *std::ranges::find(symbols, cell, &Symbol::cell);
}

std::string_view take_character(std::string_view& text) {
    std::size_t size = 1;
    while (size < text.size() && size < 4 && (static_cast<unsigned char>(text[size]) & 0xC0) == 0x80) ++size;
    const std::string_view character = text.substr(0, size);
    text.remove_prefix(size);
    return character;
}

void Legend::read(std::string_view entries) {
    while (entries.find_first_not_of(" \t") != std::string_view::npos) {
        entries.remove_prefix(entries.find_first_not_of(" \t"));
        std::string_view entry = entries.substr(0, entries.find_first_of(" \t"));
        entries.remove_prefix(entry.size());
        if (entry.ends_with(',')) entry.remove_suffix(1);
        const std::size_t equals = entry.rfind('=');
        if (equals == std::string_view::npos || equals == 0) {
            throw MazeError("the legend has '" + printable(entry) + "'; write each entry without spaces, as in 1=wall");
        }
        const std::string_view characters = entry.substr(0, equals);
        const std::string word = ascii_lowercase(characters);
        const std::string_view blank = word == "space" ? " " : "\t";
        name(word == "space" || word == "tab" ? blank : characters, entry.substr(equals + 1));
    }
}

void Legend::name(std::string_view characters, std::string_view kind) {
    const Symbol& symbol = symbol_of_kind(kind);
    while (!characters.empty()) {
        const std::string_view character = take_character(characters);
        if (named_.emplace(character, &symbol).first->second != &symbol) {
            throw MazeError("the legend gives '" + printable(character) + "' two meanings");
        }
        if (named_.size() > most_named_characters) {
            throw MazeError("a legend names at most " + std::to_string(most_named_characters) + " characters");
        }
    }
}

const Symbol* Legend::find(std::string_view character) const {
    if (const auto named = named_.find(character); named != named_.end()) return named->second;
    if (character.size() != 1) return unknown_;
    for (const Symbol& symbol : symbols) {
        if (usual_form(symbol.character) == usual_form(character.front())) return &symbol;
    }
    return unknown_;
}

}  // namespace gobblenet::inline maze
