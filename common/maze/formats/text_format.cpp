#include "common/maze/formats/text_format.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/maze/corridors.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

struct Symbol {
    char character;
    Cell cell;
    std::vector<Tile> Marks::* marks = nullptr;
};

constexpr Cell bare_floor{.terrain = Terrain::floor};

constexpr std::array<Symbol, 16> symbols{{
    {'#', {}},
    {' ', bare_floor},
    {'.', {.terrain = Terrain::floor, .item = Item::dot}},
    {'o', {.terrain = Terrain::floor, .item = Item::energizer}},
    {'-', {.terrain = Terrain::door}},
    {'H', {.terrain = Terrain::house}},
    {'t', {.terrain = Terrain::slows_ghosts}},
    {'~', {.terrain = Terrain::slows_everyone}},
    {'<', {.terrain = Terrain::floor, .one_way = Direction::left}},
    {'>', {.terrain = Terrain::floor, .one_way = Direction::right}},
    {'^', {.terrain = Terrain::floor, .one_way = Direction::up}},
    {'v', {.terrain = Terrain::floor, .one_way = Direction::down}},
    {'X', bare_floor, &Marks::portals},
    {'F', bare_floor, &Marks::fruit},
    {'G', bare_floor, &Marks::ghosts},
    {'R', bare_floor, &Marks::runners},
}};

const Symbol* find_symbol(char character) {
    const auto folded = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (const Symbol& symbol : symbols) {
        if (folded(symbol.character) == folded(character)) return &symbol;
    }
    return nullptr;
}

char character_of(Cell cell) {
    cell.no_up = false;
    if (cell.item != Item::none) cell = {.terrain = Terrain::floor, .item = cell.item};
    if (!is_floor(cell.terrain)) cell.one_way = Direction::none;
    if (cell.one_way != Direction::none) cell.terrain = Terrain::floor;
    return std::ranges::find(symbols, cell, &Symbol::cell)->character;
}

// Of the character that the text starts with.
std::string refusal_of(std::string_view text) {
    const char character = text.front();
    if (character == '\t') return "a tab is not a tile; use spaces";
    if (text.starts_with("\xC2\xA0")) return "a no-break space, as web pages have, is not a tile; use plain spaces";
    const std::string what =
        character > ' ' && character <= '~' ? std::string("'") + character + "'" : "this character";
    return what + " is not a tile; use # . o - H t ~ < > ^ v R G F X or a space, and start comments with ;";
}

struct TextRow {
    int line = 0;  // In the file, from 0.
    std::string_view tiles;
};

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

struct TextGrid {
    std::vector<TextRow> rows;
    int indent = 0;
    int width = 0;
};

// Leaves out comments and the blank margins on all four sides.
TextGrid find_grid(std::string_view text) {
    TextGrid grid;
    std::size_t left = text.size();
    std::size_t right = 0;
    std::int64_t height = 0;
    std::int64_t rows_seen = 0;
    for (int line = 0; !text.empty(); ++line) {
        const std::string_view tiles = take_line(text);
        if (tiles.empty() ? height == 0 : tiles[tiles.find_first_not_of(" \t")] == ';') continue;
        if (++rows_seen <= max_maze_side) grid.rows.push_back({line, tiles});
        if (tiles.empty()) continue;
        if (const auto* odd = std::ranges::find(tiles, nullptr, find_symbol); odd != tiles.end()) {
            throw MazeError({static_cast<int>(odd - tiles.begin()), line}, refusal_of({odd, tiles.end()}));
        }
        height = rows_seen;
        left = std::min(left, tiles.find_first_not_of(' '));
        right = std::max(right, tiles.size());
    }
    if (height == 0) throw MazeError("there is no maze in the file, only blank lines or comments");
    check_maze_size(static_cast<std::int64_t>(right - left), height);
    grid.rows.resize(height);
    grid.indent = static_cast<int>(left);
    grid.width = static_cast<int>(right - left);
    return grid;
}

Sketch sketch_of(const TextGrid& grid, std::string name) {
    Sketch sketch(std::move(name), grid.width, static_cast<int>(grid.rows.size()), Terrain::floor);
    for (int y = 0; y < sketch.plan.height; ++y) {
        const std::string_view tiles = grid.rows[y].tiles;
        for (int x = 0; x + grid.indent < std::ssize(tiles); ++x) {
            const Symbol& symbol = *find_symbol(tiles[x + grid.indent]);
            sketch.at({x, y}) = symbol.cell;
            if (symbol.marks != nullptr) (sketch.marks.*symbol.marks).push_back({x, y});
        }
    }
    return sketch;
}

std::vector<Tile> tiles_under(Pixel pixel) {
    const Tile tile = tile_of(pixel);
    if (pixel == moved(centre_of(tile), Direction::right, tile_size / 2)) return {tile, moved(tile, Direction::right)};
    return {tile};
}

}  // namespace

LoadedMaze load_text_maze(std::string_view text, std::string name) {
    if (text.find('\0') != std::string_view::npos) throw MazeError("the file is UTF-16 or not text; save it as UTF-8");
    const TextGrid grid = find_grid(without_byte_order_mark(text));
    try {
        return complete_maze(sketch_of(grid, std::move(name)));
    } catch (const MazeError& error) {
        if (!error.tile()) throw;
        throw MazeError({error.tile()->x + grid.indent, grid.rows[error.tile()->y].line}, error.cause());
    }
}

Maze read_text_maze(std::string_view text, std::string name) {
    return load_text_maze(text, std::move(name)).maze;
}

std::vector<std::string> maze_rows(const Maze& maze, const Marks& marks) {
    std::vector<std::string> rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) rows[y] += character_of(maze.cell({x, y}));
    }
    for (const Symbol& symbol : symbols) {
        if (symbol.marks == nullptr) continue;
        for (const Tile tile : marks.*symbol.marks) {
            if (tile.x >= maze.width()) continue;
            const char under = character_of(maze.cell(tile));
            if (under == ' ' || under == 'H') rows[tile.y][tile.x] = symbol.character;
        }
    }
    return rows;
}

std::vector<std::string> maze_rows(const Maze& maze) {
    Marks marks;
    marks.runners = tiles_under(maze.plan().runner_starts.front().pixel);
    marks.fruit = tiles_under(maze.plan().fruit);
    return maze_rows(maze, marks);
}

}  // namespace gobblenet::inline maze
