#include "common/maze/generator/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "common/maze/generator/blocks.hpp"
#include "common/maze/sketch/places.hpp"
#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {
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
    Painter(const MazeRecipe& recipe, Random& random)
        : recipe_(recipe),
          random_(random),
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

    Tile first_tile(Stretch stretch) const { return moved(blocks_.corner(stretch.cell), stretch.direction); }

    void paint_between_ends(Stretch stretch, const Cell& cell) {
        fill(first_tile(stretch), moved(end_of(stretch), stretch.direction, -1), cell);
    }

    // A block's rim holds at most one of these, so the way round the block always leads back. A block on the axis would
    // also have the mirror image on its rim, so it does not count.
    void paint_one_ways(int count) {
        const auto is_island = [&](int block) { return !blocks_.is_outer_wall(block) && !blocks_.touches_axis(block); };
        std::vector<int> used{blocks_.block({blocks_.columns() - 1, blocks_.house_row()})};
        for (const Stretch stretch : stretches_) {
            const auto [one, other] = sides_of(stretch);
            if (count == 0 || std::ranges::count(used, one) + std::ranges::count(used, other) > 0) continue;
            if (!joins_two_junctions(stretch) || (!is_island(one) && !is_island(other))) continue;
            const Direction way = random_.chance(50) ? stretch.direction : opposite(stretch.direction);
            paint_between_ends(stretch, {.terrain = Terrain::floor, .one_way = way});
            used.insert(used.end(), {one, other});
            --count;
        }
    }

    void paint_slow_ground(int count) {
        for (const Stretch stretch : stretches_) {
            const bool is_plain = stretch.cell.x < blocks_.columns() - 1 && sketch_.at(first_tile(stretch)) == dotted;
            if (is_plain && count-- > 0) paint_between_ends(stretch, {.terrain = Terrain::slows_everyone});
        }
    }

    void paint_hazards() {
        const int count = blocks_.columns() * blocks_.rows() * (recipe_.difficulty + 10) / 320;
        shuffle_with(random_, stretches_);
        paint_one_ways(count);
        paint_slow_ground(count);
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
    Random& random_;
    Blocks blocks_;
    Sketch sketch_;
    std::vector<Stretch> stretches_;
};

}  // namespace

Maze generate_maze(const MazeRecipe& recipe) {
    check_range("width", recipe.width, MazeRecipe{}.width, max_maze_side);
    check_range("height", recipe.height, MazeRecipe{}.height, max_maze_side);
    check_range("difficulty", recipe.difficulty, 0, max_maze_difficulty);
    const auto is_one_way = [](const Cell& cell) { return cell.one_way != Direction::none; };
    // One hard, small layout in two hundred has no place for a one-way passage.
    for (Random random = Random::seeded(recipe.seed);;) {
        Sketch sketch = Painter(recipe, random).paint();
        if (std::ranges::any_of(sketch.plan.cells, is_one_way) == recipe.hazards) {
            return complete_maze(std::move(sketch)).maze;
        }
    }
}

}  // namespace gobblenet::inline maze
