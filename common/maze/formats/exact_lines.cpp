#include "common/maze/formats/exact_lines.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr int farthest_place = 2 * max_maze_side * tile_size;

// Indexed by their enums.
constexpr std::array<std::string_view, 5> direction_words{"none", "up", "left", "down", "right"};
constexpr std::array<std::string_view, 6> terrain_words{"wall", "door", "house", "floor", "tunnel", "slow"};
constexpr std::array<std::string_view, 3> item_words{"none", "dot", "energizer"};

std::string words_for(int number) {
    return std::to_string(number);
}

std::string words_for(std::string_view word) {
    return std::string(word);
}

std::string words_for(Direction direction) {
    return words_for(direction_words[static_cast<std::size_t>(direction)]);
}

template <typename Place>
    requires requires(Place place) { place.x; }
std::string words_for(Place place) {
    return words_for(place.x) + " " + words_for(place.y);
}

template <typename... Values>
std::string exact_line(std::string_view what, Values... values) {
    std::string line = "exact: " + std::string(what);
    (line.append(" ").append(words_for(values)), ...);
    return line + "\n";
}

class WordReader {
public:
    explicit WordReader(std::string_view text) : rest_(text) {}

    std::string_view word() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
        const std::string_view next = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_.remove_prefix(next.size());
        return next;
    }

    int number() {
        const std::string_view digits = word();
        int value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size()) refuse(digits, "a number");
        if (value < -farthest_place || value > farthest_place) refuse(digits, "a place in the maze");
        return value;
    }

    template <typename Enum>
    Enum choice(std::span<const std::string_view> words) {
        const std::string given = ascii_lowercase(word());
        const auto found = std::ranges::find(words, given);
        if (found == words.end()) refuse(given, "one of " + join_with(words, ", "));
        return static_cast<Enum>(found - words.begin());
    }

    Tile tile() { return {number(), number()}; }
    Pixel pixel() { return {number(), number()}; }
    Direction direction() { return choice<Direction>(direction_words); }

    [[noreturn]] static void refuse(std::string_view given, const std::string& wanted) {
        throw MazeError("this exact line has '" + printable(given) + "' where it needs " + wanted);
    }

private:
    std::string_view rest_;
};

class PlanCompleter {
public:
    explicit PlanCompleter(MazePlan& plan) : plan_(plan) {}

    void read(WordReader words) {
        const std::string what = ascii_lowercase(words.word());
        if (what == "runner") {
            runners_.push_back({words.pixel(), words.direction()});
        } else if (what == "ghost") {
            plan_.ghost_starts.push_back({words.pixel(), words.direction()});
        } else if (what == "house") {
            plan_.house = House{words.pixel(), words.direction(), words.direction(), words.pixel(), words.number()};
        } else if (what == "fruit") {
            plan_.fruit = words.pixel();
        } else if (what == "portal") {
            plan_.portals.push_back(words.tile());
        } else if (what == "scatter") {
            scatter_targets_.push_back(words.tile());
        } else if (what == "hidden-columns") {
            plan_.hidden_columns = words.number();
        } else if (what == "greedy-eyes") {
            plan_.greedy_eyes = true;
        } else if (what == "no-up") {
            cell(words.tile()).no_up = true;
        } else if (what == "tile") {
            read_tile(words);
        } else {
            WordReader::refuse(what, "the name of a place");
        }
        if (const std::string_view extra = words.word(); !extra.empty()) WordReader::refuse(extra, "nothing more");
    }

    void finish() {
        if (runners_.size() != plan_.runner_starts.size() || scatter_targets_.size() != plan_.scatter_targets.size()) {
            throw MazeError("some exact lines are missing or repeated; delete them all to have the places chosen anew");
        }
        std::ranges::copy(runners_, plan_.runner_starts.begin());
        std::ranges::copy(scatter_targets_, plan_.scatter_targets.begin());
    }

private:
    Cell& cell(Tile tile) {
        const TileGrid drawn(plan_.width, plan_.height, 0);
        if (!drawn.contains(tile)) WordReader::refuse(words_for(tile), "a tile of the maze");
        return plan_.cells[drawn.index_of(tile)];
    }

    void read_tile(WordReader& words) {
        Cell& changed = cell(words.tile());
        changed.terrain = words.choice<Terrain>(terrain_words);
        changed.item = words.choice<Item>(item_words);
        changed.one_way = words.direction();
    }

    MazePlan& plan_;
    std::vector<Start> runners_;
    std::vector<Tile> scatter_targets_;
};

}  // namespace

std::string exact_lines_of(const Maze& maze) {
    const MazePlan& plan = maze.plan();
    std::string lines;
    for (const Start& start : plan.runner_starts) lines += exact_line("runner", start.pixel, start.heading);
    for (const Start& start : plan.ghost_starts) lines += exact_line("ghost", start.pixel, start.heading);
    if (const auto& house = plan.house) {
        lines += exact_line("house", house->door_step, house->exit, house->step_heading, house->hearth, house->bob);
    }
    lines += exact_line("fruit", plan.fruit);
    for (const Tile portal : plan.portals) lines += exact_line("portal", portal);
    for (const Tile target : plan.scatter_targets) lines += exact_line("scatter", target);
    if (plan.hidden_columns > 0) lines += exact_line("hidden-columns", plan.hidden_columns);
    if (plan.greedy_eyes) lines += exact_line("greedy-eyes");
    const TileGrid drawn(plan.width, plan.height, 0);
    for (int index = 0; index < drawn.tile_count(); ++index) {
        Cell cell = plan.cells[index];
        if (std::exchange(cell.no_up, false)) lines += exact_line("no-up", drawn.tile_at(index));
        if (cell == symbol_of(cell).cell) continue;
        lines += exact_line("tile", drawn.tile_at(index), terrain_words[static_cast<std::size_t>(cell.terrain)],
                            item_words[static_cast<std::size_t>(cell.item)], cell.one_way);
    }
    return lines;
}

void apply_exact_lines(std::span<const TextLine> lines, MazePlan& plan) {
    PlanCompleter completer(plan);
    for (const TextLine& line : lines) {
        try {
            completer.read(WordReader(line.text));
        } catch (const MazeError& error) {
            throw MazeError("row " + std::to_string(line.number + 1) + ": " + error.what());
        }
    }
    completer.finish();
}

}  // namespace gobblenet::inline maze
