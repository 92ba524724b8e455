#include "common/maze/formats/notation.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr std::size_t most_characters_listed = 24;
constexpr int most_energizers_guessed = 8;
constexpr std::string_view separators_and_space = ",[]{}\"'\t ";
constexpr std::size_t most_characters_counted = 512;  // Past any legend, so such a file is refused anyway.
constexpr std::size_t smallest_spaced_side = 5;

struct Usage {
    std::string_view character;
    int count = 0;
    int on_edge = 0;
    Tile first;  // In the file.
};

// The characters of a grid, commonest first.
class Census {
public:
    explicit Census(const TextLines& lines) : legend_(lines.legend) {
        std::vector<TextLine> rows = lines.rows;
        std::erase_if(rows, [&](const TextLine& row) {
            const bool is_punctuation = row.text.find_first_not_of(separators_and_space) == std::string_view::npos;
            if (is_punctuation) add_row(row, false);
            return is_punctuation;
        });
        for (const TextLine& row : rows) add_row(row, &row == &rows.front() || &row == &rows.back());
        std::ranges::sort(usages_, {}, [](const Usage& usage) { return std::pair(-usage.count, usage.character); });
    }

    std::span<const Usage> usages() const { return usages_; }

    int count_of(std::string_view characters) const {
        return total([&](const Usage& usage) { return characters.find(usage.character) != std::string_view::npos; });
    }

    int count_of_kind(std::string_view kind) const {
        return total([&](const Usage& usage) { return kind_of(usage) == kind; });
    }

    const Usage* spaces() const {
        const auto space = std::ranges::find(usages_, " ", &Usage::character);
        return space == usages_.end() ? nullptr : &*space;
    }

    std::string_view kind_of(const Usage& usage) const {
        const Symbol* symbol = legend_.find(usage.character);
        return symbol == nullptr ? "" : symbol->kind;
    }

    // The character that makes up most of the grid's edge, as walls do.
    const Usage* frame() const {
        int edge = 0;
        const Usage* most = nullptr;
        for (const Usage& usage : usages_) {
            if (usage.character == " " || is_separator(usage)) continue;
            edge += usage.on_edge;
            if (most == nullptr || usage.on_edge > most->on_edge) most = &usage;
        }
        return most != nullptr && 2 * most->on_edge > edge ? most : nullptr;
    }

    static bool is_separator(const Usage& usage) {
        return usage.character != " " && usage.character.find_first_of(separators_and_space) == 0;
    }

private:
    template <typename Predicate>
    int total(Predicate counts) const {
        int sum = 0;
        for (const Usage& usage : usages_) sum += counts(usage) ? usage.count : 0;
        return sum;
    }

    void add_row(const TextLine& row, bool is_edge) {
        std::string_view rest = row.trimmed();
        const std::size_t first = rest.find_first_not_of(separators_and_space);
        const std::size_t last = rest.find_last_not_of(separators_and_space);
        for (int column = 0; !rest.empty(); ++column) {
            const auto begins = static_cast<std::size_t>(rest.data() - row.text.data());
            const std::string_view character = take_character(rest);
            if (begins < first && character == " ") continue;
            auto usage = std::ranges::find(usages_, character, &Usage::character);
            if (usage == usages_.end()) {
                if (usages_.size() == most_characters_counted) return;
                usage = usages_.insert(usage, {.character = character, .first = {column, row.number}});
            }
            ++usage->count;
            if (is_edge || begins == first || (begins <= last && last < begins + character.size())) ++usage->on_edge;
        }
    }

    const Legend& legend_;
    std::vector<Usage> usages_;
};

std::string legend_form(std::string_view character) {
    if (character == " ") return "space";
    return character == "\t" ? "tab" : printable(character);
}

// As in "+--+", or from Unicode's lines and blocks.
bool is_piece_of_box(std::string_view character) {
    return character == "+" || character == "-" || character == "|" || (character >= "\u2500" && character <= "\u259F");
}

// Only an example for the author to correct: the game plays no guess.
std::string likely_legend(const Census& census) {
    const bool needs_walls = census.count_of_kind("wall") == 0;
    const Usage* frame = needs_walls ? census.frame() : nullptr;
    bool has_dots = census.count_of_kind("dot") > 0;
    bool has_energizers = census.count_of_kind("energizer") > 0;
    const bool is_spaced_out =
        frame != nullptr && census.spaces() != nullptr && 4 * census.spaces()->on_edge > frame->on_edge;
    std::string line = "legend:";
    for (const Usage& usage : census.usages().first(std::min(census.usages().size(), most_characters_listed))) {
        std::string_view kind = "floor";
        if (Census::is_separator(usage) || (usage.character == " " && is_spaced_out)) {
            kind = "skip";
        } else if (&usage == frame || (needs_walls && is_piece_of_box(usage.character))) {
            kind = "wall";
        } else if (!census.kind_of(usage).empty()) {
            continue;
        } else if (!std::exchange(has_dots, true)) {
            kind = "dot";
        } else if (usage.count > 1 && usage.count <= most_energizers_guessed && !std::exchange(has_energizers, true)) {
            kind = "energizer";
        }
        line.append(" ").append(legend_form(usage.character)).append("=").append(kind);
    }
    return line;
}

[[noreturn]] void ask_for_legend(const Census& census, const Usage& cause, const std::string& fault,
                                 const std::string& example) {
    std::vector<std::string> found;
    for (const Usage& usage : census.usages().first(std::min(census.usages().size(), most_characters_listed))) {
        found.push_back(legend_form(usage.character) + " (" + std::to_string(usage.count) + ")");
    }
    std::vector<std::string_view> kinds;
    for (const Symbol& symbol : all_symbols()) kinds.push_back(symbol.kind);
    throw MazeError(cause.first, fault + ". The characters found are " + join_with(found, " ") +
                                     ". Add one line that says what they are, such as \"" + example +
                                     "\". The kinds are " + join_with(kinds, ", ") +
                                     " and skip. A comment starts with ;");
}

void refuse_unknown_characters(const Census& census) {
    const Usage* first = nullptr;
    const auto place = [](const Usage* usage) { return std::pair(usage->first.y, usage->first.x); };
    for (const Usage& usage : census.usages()) {
        if (census.kind_of(usage).empty() && (first == nullptr || place(&usage) < place(first))) first = &usage;
    }
    if (first == nullptr) return;
    if (first->character == "\xC2\xA0") {
        throw MazeError(first->first, "a no-break space, as web pages have, is not a tile; use plain spaces");
    }
    if (first->character == "\t" && census.count_of_kind("wall") > 0) {
        throw MazeError(first->first, "a tab is not a tile; use spaces");
    }
    ask_for_legend(census, *first, "'" + legend_form(first->character) + "' is not a tile", likely_legend(census));
}

// What the character more likely is, if the usual reading would be absurd.
std::optional<std::string_view> likelier_kind(const Census& census, const Usage& usage) {
    const std::string_view kind = census.kind_of(usage);
    const Symbol& symbol = symbol_of_kind(kind);
    const bool is_plain = kind == "wall" || kind == "dot" || kind == "floor";
    // A maze that has walls may have an open edge of slow or one-way ground.
    const bool is_ground = symbol.cell.terrain > Terrain::floor || symbol.cell.one_way != Direction::none;
    const int fewest_walls = is_ground ? 1 : std::max(1, usage.count / 4);
    if (!is_plain && &usage == census.frame() && census.count_of_kind("wall") < fewest_walls) return "wall";
    if (kind == "portal" && usage.count > max_portals) return "wall";
    const bool is_start = kind == "runner" || kind == "ghost" || kind == "fruit";
    if (is_start && usage.count > most_likely_marks) return "floor";
    // With no dots, or with a few in the other case beside them, as in "Ooooo".
    const int dots = census.count_of_kind("dot");
    const bool has_other_case = census.count_of_kind(kind) > usage.count;
    const bool is_many = usage.count > (dots == 0 ? most_energizers_guessed : std::max(most_likely_marks, dots));
    if (kind == "energizer" && is_many && (dots == 0 || has_other_case)) return "dot";
    // To many people P is a power pellet.
    const bool is_p = usage.character == "P" || usage.character == "p";
    if (is_p && census.count_of("%") == 0 && census.count_of_kind("runner") > 1) return "energizer";
    return std::nullopt;
}

void refuse_absurd_readings(const Census& census) {
    for (const Usage& usage : census.usages()) {
        const std::optional<std::string_view> likelier = likelier_kind(census, usage);
        if (!likelier) continue;
        const std::string character = legend_form(usage.character);
        ask_for_legend(
            census, usage,
            "'" + character + "' usually means " + std::string(census.kind_of(usage)) + ", which makes no sense here",
            "legend: " + character + "=" + std::string(*likelier));
    }
    if (census.count_of_kind("dot") == 0 && census.spaces() != nullptr)
        ask_for_legend(census, *census.spaces(), "the maze has no dots", "legend: space=dot");
}

// Read as it stands, "# # # #" is a field of pillars, and so is a grid with a blank line after each row.
void refuse_spaced_out_grid(const Census& census, const std::vector<TextLine>& rows) {
    const std::size_t indent = rows.front().text.find_first_not_of(' ');
    bool has_blank_rows = rows.size() >= smallest_spaced_side;
    bool has_blank_columns = rows.front().trimmed().size() >= indent + smallest_spaced_side;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = rows[y].trimmed();
        has_blank_rows = has_blank_rows && row.empty() == (y % 2 == 1);
        for (std::size_t x = indent + 1; x < row.size(); x += 2) has_blank_columns = has_blank_columns && row[x] == ' ';
    }
    if (census.count_of_kind("wall") == 0) return;
    if (has_blank_rows) throw MazeError({0, rows[1].number}, "every other line is blank; take those lines out");
    if (has_blank_columns && census.spaces() != nullptr)
        ask_for_legend(census, *census.spaces(), "every other column is blank", "legend: space=skip");
}

}  // namespace

std::vector<Note> settle_notation(TextLines& lines) {
    const Census census(lines);
    std::vector<Note> notes;
    if (!lines.legend.is_usual()) {
        refuse_unknown_characters(census);
        return notes;
    }
    // Berkeley numbers its ghosts.
    if (census.count_of("%") > 0 && census.count_of("1234") <= max_ghost_starts) lines.legend.name("1234", "ghost");
    const Usage* frame = census.frame();
    if (census.count_of_kind("wall") == 0 && frame != nullptr && census.kind_of(*frame) == "portal") {
        lines.legend.name("Xx", "wall");
        notes.push_back({"the file has no #, so X is its walls"});
    }
    refuse_unknown_characters(census);
    refuse_absurd_readings(census);
    refuse_spaced_out_grid(census, lines.rows);
    return notes;
}

}  // namespace gobblenet::inline maze
