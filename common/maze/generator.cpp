#include "common/maze/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "common/maze/blocks.hpp"
#include "common/maze/places.hpp"
#include "common/maze/sketch.hpp"

namespace gobblenet {
namespace {

constexpr Cell dotted{.terrain = Terrain::floor, .item = Item::dot};
constexpr Cell undotted{.terrain = Terrain::floor};
constexpr Cell tunnel_floor{.terrain = Terrain::slows_ghosts};

void check_range(const std::string& what, int value, int least, int most) {
    if (value >= least && value <= most) return;
    throw MazeError("a generated maze's " + what + " is from " + std::to_string(least) + " to " + std::to_string(most) +
                    ", not " + std::to_string(value));
}

// The corridor that runs right or down from a cell's top left corner.
struct Stretch {
    Tile cell;
    Direction direction = Direction::right;
};

// Turns blocks into tiles. It draws the left half, and every stroke is mirrored.
class Painter {
public:
    explicit Painter(const MazeRecipe& recipe)
        : recipe_(recipe),
          random_(Random::seeded(recipe.seed)),
          blocks_(recipe, random_),
          sketch_("generated-" + std::to_string(recipe.seed), recipe.width, recipe.height, Terrain::wall) {}

    Sketch paint() && {
        paint_corridors();
        paint_tunnels();
        paint_house();
        mark_on_axis(sketch_.marks.runners, blocks_.start_row());
        mark_on_axis(sketch_.marks.fruit, blocks_.house_row() + 2);
        if (recipe_.hazards) paint_hazards();
        paint_energizers();
        return std::move(sketch_);
    }

private:
    int axis() const { return (recipe_.width - 1) / 2; }
    Tile mirrored(Tile tile) const { return {recipe_.width - 1 - tile.x, tile.y}; }

    void put(Tile tile, Cell cell) {
        sketch_.at(tile) = cell;
        if (is_horizontal(cell.one_way)) cell.one_way = opposite(cell.one_way);
        sketch_.at(mirrored(tile)) = cell;
    }

    void fill(Tile first, Tile last, const Cell& cell) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) put({x, y}, cell);
        }
    }

    Tile end_of(Stretch stretch) const {
        const Tile next = moved(stretch.cell, stretch.direction);
        return next.x < blocks_.columns() ? blocks_.corner(next) : Tile{axis(), blocks_.corner(stretch.cell).y};
    }

    std::pair<int, int> sides_of(Stretch stretch) const {
        const Direction beside = is_horizontal(stretch.direction) ? Direction::up : Direction::left;
        return {blocks_.block(stretch.cell), blocks_.block(moved(stretch.cell, beside))};
    }

    void paint_corridors() {
        for (int y = 0; y <= blocks_.rows(); ++y) {
            for (int x = 0; x < blocks_.columns(); ++x) {
                for (const Direction direction : {Direction::right, Direction::down}) {
                    const Stretch stretch{{x, y}, direction};
                    if (!blocks_.ways(stretch.cell).has(direction)) continue;
                    fill(blocks_.corner(stretch.cell), end_of(stretch), dotted);
                    stretches_.push_back(stretch);
                }
            }
        }
    }

    void paint_tunnels() {
        for (int y = 0; y <= blocks_.rows(); ++y) {
            if (!blocks_.ways({0, y}).has(Direction::left)) continue;
            int x = 0;
            while (blocks_.ways({x, y}).count() == 2 && blocks_.ways({x, y}).has(Direction::right)) ++x;
            const Tile mouth = blocks_.corner({x, y});
            fill({0, mouth.y}, {mouth.x - 1, mouth.y}, tunnel_floor);
        }
        // A tall maze also wraps from top to bottom.
        const int x = 2 + random_.below(blocks_.columns() - 3);
        const bool has_mouths = !blocks_.ways({x, 0}).empty() && !blocks_.ways({x, blocks_.rows()}).empty();
        if (recipe_.height < 40 || !has_mouths) return;
        for (const int y : {0, recipe_.height - 1}) put({blocks_.corner({x, 0}).x, y}, tunnel_floor);
    }

    void paint_house() {
        const Tile first = blocks_.corner({blocks_.columns() - 2, blocks_.house_row()});
        const int bottom = blocks_.corner({0, blocks_.house_row() + 2}).y;
        fill(first, {axis(), bottom}, undotted);
        fill({first.x + 1, first.y + 1}, {axis(), bottom - 1}, {});
        fill({first.x + 2, first.y + 2}, {axis(), bottom - 2}, {.terrain = Terrain::house});
        put({axis(), first.y + 1}, {.terrain = Terrain::door});
    }

    void mark_on_axis(std::vector<Tile>& marks, int row) {
        const Tile tile{axis(), blocks_.corner({0, row}).y};
        put(tile, undotted);
        marks.push_back(tile);
        if (mirrored(tile) != tile) marks.push_back(mirrored(tile));
    }

    bool joins_two_junctions(Stretch stretch) const {
        const Tile next = moved(stretch.cell, stretch.direction);
        return next.x < blocks_.columns() && blocks_.ways(stretch.cell).count() > 2 && blocks_.ways(next).count() > 2;
    }

    // No block has two hazards on its rim, so the way round a block always undoes its one-way passage.
    void paint_hazards() {
        const auto is_island = [&](int block) { return !blocks_.is_outer_wall(block) && !blocks_.touches_axis(block); };
        std::vector<int> used{blocks_.block({blocks_.columns() - 1, blocks_.house_row()})};
        const int wanted = blocks_.columns() * blocks_.rows() * (recipe_.difficulty + 10) / 160;
        int placed = 0;
        shuffle_with(random_, stretches_);
        for (const Stretch stretch : stretches_) {
            const auto [one, other] = sides_of(stretch);
            if (placed == wanted) break;
            if (std::ranges::count(used, one) + std::ranges::count(used, other) > 0) continue;
            if (!joins_two_junctions(stretch) || (!is_island(one) && !is_island(other))) continue;
            Cell hazard{.terrain = Terrain::slows_everyone};
            if (placed++ % 2 == 0) {
                hazard = undotted;
                hazard.one_way = random_.chance(50) ? stretch.direction : opposite(stretch.direction);
            }
            fill(moved(blocks_.corner(stretch.cell), stretch.direction), moved(end_of(stretch), stretch.direction, -1),
                 hazard);
            used.insert(used.end(), {one, other});
        }
    }

    // Down the sides first, and in a wide maze also nearer the axis.
    void paint_energizers() {
        const int most_pairs = 2 + (recipe_.width * recipe_.height - 28 * 31) / 750;
        const int pairs = most_pairs - most_pairs * recipe_.difficulty / 12;
        const int inner = recipe_.width * 3 / 10;
        const int bottom = recipe_.height - 1;
        const std::array<Tile, 6> anchors{{{1, 3},
                                           {1, bottom - 4},
                                           {inner - 2, bottom / 2},
                                           {inner + 2, bottom / 6},
                                           {inner + 2, bottom * 5 / 6},
                                           {1, bottom / 2}}};
        for (int pair = 0; pair < pairs; ++pair) {
            put(*nearest_of(sketch_.tiles_of(Item::dot), anchors[pair]),
                {.terrain = Terrain::floor, .item = Item::energizer});
        }
    }

    MazeRecipe recipe_;
    Random random_;
    Blocks blocks_;
    Sketch sketch_;
    std::vector<Stretch> stretches_;
};

}  // namespace

Maze generate_maze(const MazeRecipe& recipe) {
    check_range("width", recipe.width, MazeRecipe{}.width, max_maze_side);
    check_range("height", recipe.height, MazeRecipe{}.height, max_maze_side);
    check_range("difficulty", recipe.difficulty, 0, max_maze_difficulty);
    return complete_maze(Painter(recipe).paint()).maze;
}

}  // namespace gobblenet
