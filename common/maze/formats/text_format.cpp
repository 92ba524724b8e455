#include "common/maze/formats/text_format.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "common/maze/corridors.hpp"
#include "common/maze/formats/exact_lines.hpp"
#include "common/maze/formats/notation.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr std::size_t most_rows_named = 6;

// Where a row's tiles begin and end, counted without the characters that the legend skips.
struct RowExtent {
    TextLine line;
    int first = 0;      // Its first tile that is not a space.
    int end = 0;        // Past its last such tile.
    int saved_end = 0;  // Past the spaces that follow.
};

template <typename Visitor>
void for_each_tile(std::string_view text, const Legend& legend, Visitor visit) {
    for (int column = 0, place = 0; !text.empty(); ++column) {
        const std::string_view character = take_character(text);
        const Symbol* symbol = legend.find(character);
        if (symbol != nullptr && symbol != &skipped_symbol) visit(place++, column, character, *symbol);
    }
}

class TextGrid {
public:
    explicit TextGrid(const TextLines& lines) : legend_(lines.legend) {
        for (const TextLine& line : lines.rows) measure(line);
        check_maze_size(std::max(0, right_ - left_), std::ssize(rows_) + lines.rows_not_kept);
    }

    // The fault's tile is a place in the file.
    Drawing draw(std::string name, const std::optional<MazeError>& fault = std::nullopt) const {
        Sketch sketch(std::move(name), right_ - left_, static_cast<int>(rows_.size()), Terrain::floor);
        std::vector<Tile> places_in_file;
        for (int y = 0; y < sketch.plan.height; ++y) {
            const TextLine& line = rows_[y].line;
            for (int x = left_; x < right_; ++x) places_in_file.push_back({x, line.number});
            for_each_tile(line.text, legend_, [&](int place, int column, std::string_view, const Symbol& symbol) {
                const Tile tile{place - left_, y};
                if (!sketch.contains(tile)) return;
                places_in_file[y * sketch.plan.width + tile.x].x = column;
                sketch.at(tile) = symbol.cell;
                if (symbol.marks != nullptr) (sketch.marks.*symbol.marks).push_back(tile);
            });
        }
        note_uneven_rows(sketch);
        const TileGrid drawn(sketch.plan.width, sketch.plan.height, 0);
        if (fault) {
            const auto index =
                static_cast<int>(std::ranges::find(places_in_file, fault->tile()) - places_in_file.begin());
            sketch.fault =
                index < drawn.tile_count() ? MazeError(drawn.tile_at(index), fault->cause()) : MazeError(fault->what());
        }
        return {std::move(sketch), [drawn, places = std::move(places_in_file)](Tile tile, const std::string& cause) {
                    return drawn.contains(tile) ? MazeError(places[drawn.index_of(tile)], cause) : MazeError(cause);
                }};
    }

private:
    void measure(const TextLine& line) {
        RowExtent row{line};
        for_each_tile(line.text, legend_, [&](int place, int, std::string_view character, const Symbol& symbol) {
            row.saved_end = place + 1;
            if (character == " " && symbol.character == ' ') return;
            if (row.end == 0) row.first = place;
            row.end = place + 1;
        });
        const bool is_only_skipped = row.saved_end == 0 && !line.trimmed().empty();
        if (is_only_skipped) return;
        rows_.push_back(row);
        if (row.end == 0) return;
        left_ = std::min(left_, row.first);
        right_ = std::max(right_, row.end);
    }

    // An editor may have trimmed the spaces of a row that has as many in front.
    bool is_short(const RowExtent& row, int width) const {
        return row.saved_end < width && (row.end == 0 || width - row.end != row.first - left_);
    }

    int usual_end() const {
        std::map<int, int> rows_ending;
        for (const RowExtent& row : rows_) ++rows_ending[row.end];
        const auto [end, count] =
            *std::ranges::max_element(rows_ending, {}, [](const auto& entry) { return entry.second; });
        return 3 * count > 2 * static_cast<int>(rows_.size()) ? end : right_;
    }

    template <typename Predicate>
    void note_rows(Sketch& sketch, Predicate is_odd, const std::string& fault, int usual) const {
        Note note;
        std::vector<std::string> numbers;
        for (int y = 0; y < std::ssize(rows_); ++y) {
            if (!is_odd(rows_[y])) continue;
            if (numbers.size() < most_rows_named) numbers.push_back(std::to_string(rows_[y].line.number + 1));
            const auto [from, to] = std::minmax({std::max(rows_[y].end, left_), usual});
            for (int x = from; x < to; ++x) note.tiles.insert({x - left_, y});
        }
        if (numbers.empty()) return;
        if (numbers.size() == most_rows_named) numbers.back() = "and more";
        note.text =
            numbers.size() == 1 ? "row " + numbers.front() + " is " : "rows " + join_with(numbers, ", ") + " are ";
        note.text += fault;
        sketch.notes.push_back(std::move(note));
    }

    void note_uneven_rows(Sketch& sketch) const {
        const int usual = usual_end();
        note_rows(
            sketch, [&](const RowExtent& row) { return is_short(row, usual); },
            "shorter than the others, so floor was added at the end", usual);
        if (std::ranges::none_of(rows_, [&](const RowExtent& row) { return is_short(row, right_); })) return;
        note_rows(
            sketch, [&](const RowExtent& row) { return row.end > usual; },
            "longer than the others, so floor was added at their ends", usual);
    }

    const Legend& legend_;
    std::vector<RowExtent> rows_;
    int left_ = std::numeric_limits<int>::max();
    int right_ = 0;
};

// As much of a picture as can be had of a file whose characters are not understood.
Drawing draw_fault(TextLines lines, std::string name, const MazeError& fault) try {
    lines.legend.take_unknown_for_floor();
    return TextGrid(lines).draw(std::move(name), fault);
} catch (const MazeError&) {
    throw MazeError(fault);
}

std::vector<Tile> tiles_under(Pixel pixel) {
    const Tile tile = tile_of(pixel);
    if (pixel == moved(centre_of(tile), Direction::right, tile_size / 2)) return {tile, moved(tile, Direction::right)};
    return {tile};
}

}  // namespace

Drawing read_text_drawing(std::string_view text, std::string name) {
    if (text.find('\0') != std::string_view::npos) throw MazeError("the file is UTF-16 or not text; save it as UTF-8");
    TextLines lines = sort_lines(without_byte_order_mark(text));
    std::vector<Note> notes;
    try {
        notes = settle_notation(lines);
    } catch (const MazeError& fault) {
        return draw_fault(std::move(lines), std::move(name), fault);
    }
    for (const TextLine& title : lines.titles) {
        notes.push_back({"row " + std::to_string(title.number + 1) + ", '" + printable(title.trimmed()) +
                         "', looks like a title and was left out; a comment starts with ;"});
    }
    Drawing drawing = TextGrid(lines).draw(std::move(name));
    Sketch& sketch = drawing.sketch;
    sketch.notes.insert(sketch.notes.begin(), notes.begin(), notes.end());
    sketch.is_exact = !lines.exact.empty();
    if (sketch.is_exact) apply_exact_lines(lines.exact, sketch.plan);
    return drawing;
}

LoadedMaze load_text_maze(std::string_view text, std::string name) {
    return complete_maze(read_text_drawing(text, std::move(name)));
}

Maze read_text_maze(std::string_view text, std::string name) {
    return load_text_maze(text, std::move(name)).maze;
}

std::vector<std::string> maze_rows(const Maze& maze, const Marks& marks) {
    std::vector<std::string> rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) rows[y] += symbol_of(maze.cell({x, y})).character;
    }
    for (const Symbol& symbol : all_symbols()) {
        if (symbol.marks == nullptr) continue;
        for (const Tile tile : marks.*symbol.marks) {
            if (tile.x >= maze.width()) continue;
            const char under = symbol_of(maze.cell(tile)).character;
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

std::string whole_maze_text(const Maze& maze) {
    // Spaces on the edge would be taken for a margin.
    std::string text = "legend: _=floor\n";
    std::vector<std::string> rows = maze_rows(maze, {});
    for (std::string& row : rows) {
        if (&row == &rows.front() || &row == &rows.back()) std::ranges::replace(row, ' ', '_');
        for (char* end : {&row.front(), &row.back()}) *end = *end == ' ' ? '_' : *end;
        text += row + "\n";
    }
    return text + "; Delete the lines below if you change the walls, and the game will choose the places anew.\n" +
           exact_lines_of(maze);
}

}  // namespace gobblenet::inline maze
