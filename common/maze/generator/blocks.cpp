#include "common/maze/generator/blocks.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace gobblenet::inline maze {
namespace {

constexpr int pitch = 3;  // A corridor and a wall two tiles thick.
constexpr int usual_weight = 5;

// Rows of cells, parted by slashes. A shape's chance goes by how often it is listed.
constexpr std::array<std::string_view, 10> shape_drawings{"###/ # ", "###/ # ", "###/ # ", "###/#  ", "###/#  ",
                                                          "##/# ",   "##/# ",   "###",     "##",      " # /###/ # "};

// The shape, turned at random, with one of its cells on `anchor`.
std::vector<Tile> random_shape(Tile anchor, Random& random) {
    const std::string_view drawing = shape_drawings[random.below(shape_drawings.size())];
    const int turn = random.below(8);
    std::vector<Tile> cells;
    Tile pen;
    for (const char symbol : drawing) {
        const Tile flipped{(turn & 1) != 0 ? -pen.x : pen.x, (turn & 2) != 0 ? -pen.y : pen.y};
        if (symbol == '#') cells.push_back((turn & 4) != 0 ? Tile{flipped.y, flipped.x} : flipped);
        pen = symbol == '/' ? Tile{0, pen.y + 1} : moved(pen, Direction::right);
    }
    const Tile pivot = cells[random.below(static_cast<int>(cells.size()))];
    for (Tile& cell : cells) cell = {cell.x - pivot.x + anchor.x, cell.y - pivot.y + anchor.y};
    return cells;
}

std::vector<int> lines_from_gaps(const std::vector<int>& gaps) {
    std::vector<int> lines{1};
    for (const int gap : gaps) lines.push_back(lines.back() + gap);
    return lines;
}

std::vector<int> column_lines(int width, Random& random) {
    const int extent = (width - 6) / 2;  // The cell on the axis is two or three tiles wide.
    std::vector<int> gaps(extent / pitch, pitch);
    if (extent % pitch == 1) ++gaps[random.below(static_cast<int>(gaps.size()) - 1)];
    if (extent % pitch == 2) gaps.insert(gaps.begin(), 2);
    return lines_from_gaps(gaps);
}

std::vector<int> row_lines(int height) {
    const int extent = height - 3;
    std::vector<int> gaps(extent / pitch, pitch);
    if (extent % pitch >= 1) ++gaps.front();
    if (extent % pitch == 2) ++gaps.back();
    return lines_from_gaps(gaps);
}

}  // namespace

Blocks::Blocks(const MazeRecipe& recipe, Random& random)
    : xs_(column_lines(recipe.width, random)),
      ys_(row_lines(recipe.height)),
      blocks_(static_cast<std::size_t>(columns() + 1) * (rows() + 2), unassigned),
      first_wide_column_(xs_[1] - xs_[0] < pitch ? 1 : 0),
      house_row_((rows() - 2) / 2),
      start_row_(house_row_ + 4) {
    const std::vector<int> tunnels = choose_tunnels(random);
    build_outer_wall(tunnels);
    for (const int x : {columns() - 2, columns() - 1}) {
        for (const int y : {house_row_, house_row_ + 1}) blocks_[slot({x, y})] = last_outer_block_ + 1;
    }
    members_.resize(last_outer_block_ + 2);
    grow_outer_wall(tunnels, random);
    place_shapes(random);
    attach_narrow_column();
    join_blocks(recipe.difficulty, random);
}

bool Blocks::touches_axis(int block) const {
    return std::ranges::count(members_[block], columns() - 1, &Tile::x) > 0;
}

Ways Blocks::ways(Tile cell) const {
    const int north_west = block({cell.x - 1, cell.y - 1});
    const int north_east = block({cell.x, cell.y - 1});
    const int south_west = block({cell.x - 1, cell.y});
    const int south_east = block(cell);
    Ways ways;
    if (north_west != north_east) ways = ways.with(Direction::up);
    if (north_west != south_west) ways = ways.with(Direction::left);
    if (south_west != south_east) ways = ways.with(Direction::down);
    if (north_east != south_east) ways = ways.with(Direction::right);
    return ways;
}

bool Blocks::is_free(Tile cell) const {
    return cell.x >= first_wide_column_ && cell.x < columns() && cell.y >= 0 && cell.y < rows() &&
           block(cell) == unassigned;
}

bool Blocks::would_close_start(const std::vector<Tile>& cells) const {
    return std::ranges::count(cells, Tile{columns() - 1, start_row_ - 1}) > 0 &&
           std::ranges::count(cells, Tile{columns() - 1, start_row_}) > 0;
}

// How many cells the block has in the whole maze, where one on the axis meets its mirror image.
int Blocks::weight(const std::vector<Tile>& cells) const {
    const auto on_axis = std::ranges::count(cells, columns() - 1, &Tile::x);
    const auto wide = std::ranges::count_if(cells, [&](Tile cell) { return cell.x >= first_wide_column_; });
    // Three cells that each take in a narrow one make a slab, with a long dull corridor beside it.
    const bool is_slab = first_wide_column_ > 0 && std::ranges::count(cells, first_wide_column_, &Tile::x) > 2;
    return static_cast<int>(on_axis > 0 ? 2 * wide - on_axis : wide) + (is_slab ? usual_weight : 0);
}

// Every corner lies on one connected net of corridors, unless the outer wall or the house covers it.
bool Blocks::corridors_are_sound() const {
    const auto is_corner = [&](Tile cell) { return cell.x >= 0 && cell.x < columns(); };
    TileSet seen;
    for (std::vector<Tile> pending{{columns() - 1, house_row_}}; !pending.empty();) {
        const Tile cell = pending.back();
        pending.pop_back();
        const Ways open = ways(cell);
        for (const Direction direction : all_directions) {
            const Tile next = moved(cell, direction);
            if (!open.has(direction) || !is_corner(next) || seen.has(next)) continue;
            seen.insert(next);
            pending.push_back(next);
        }
    }
    for (int y = 0; y <= rows(); ++y) {
        for (int x = 0; x < columns(); ++x) {
            if (seen.has({x, y})) continue;
            const int covering = block({x, y});
            const bool may_be_covered = is_outer_wall(covering) || is_house(covering) || x == first_wide_column_;
            if (!may_be_covered || !ways({x, y}).empty()) return false;
        }
    }
    return true;
}

// One or two for each ten rows, each somewhere in its own band.
std::vector<int> Blocks::choose_tunnels(Random& random) const {
    const int count = rows() / 7 + random.below(2);
    const int band = (rows() - 2) / count;
    std::vector<int> tunnels(count);
    for (int index = 0; index < count; ++index) {
        const int middle = 1 + (rows() - 2) * (2 * index + 1) / (2 * count);
        tunnels[index] = middle + (band > 3 ? random.below(3) - 1 : 0);
    }
    return tunnels;
}

void Blocks::build_outer_wall(const std::vector<int>& tunnels) {
    for (int y = -1; y <= rows(); ++y) {
        last_outer_block_ += static_cast<int>(std::ranges::count(tunnels, y));
        const int last_column = y < 0 || y == rows() ? columns() - 1 : -1;
        for (int x = -1; x <= last_column; ++x) blocks_[slot({x, y})] = last_outer_block_;
    }
}

// Lengthens tunnels, and breaks up the long runs along the outer wall with stubs.
void Blocks::grow_outer_wall(const std::vector<int>& tunnels, Random& random) {
    const auto grow_side = [&](int y, int last_column) {
        for (int x = 0; x <= last_column; ++x) blocks_[slot({x, y})] = block({-1, y});
    };
    for (const int row : tunnels) {
        if (row < 2 || row > rows() - 2 || !random.chance(tunnels.size() == 1 ? 75 : 40)) continue;
        const int last_column = tunnels.size() == 1 ? random.below(first_wide_column_ + 1) : 0;
        grow_side(row - 1, last_column);
        grow_side(row, last_column);
    }
    for (int y = 2; y < rows() - 1; ++y) {
        const bool has_room = !is_outer_wall(block({0, y - 1})) && !is_outer_wall(block({0, y + 1}));
        if (has_room && random.chance(25)) grow_side(y, 0);
    }
    for (const auto& [y, outside] : {std::pair(0, -1), std::pair(rows() - 1, rows())}) {
        for (int x = columns() - 1 - random.below(3); x >= first_wide_column_ + 2; x -= 4 + random.below(3)) {
            if (x != columns() - 2 && random.chance(70)) blocks_[slot({x, y})] = block({x, outside});
        }
    }
}

// From the axis outwards, since the shapes on the axis catch the eye.
void Blocks::place_shapes(Random& random) {
    std::vector<int> order(rows());
    for (int y = 0; y < rows(); ++y) order[y] = y;
    for (int x = columns() - 1; x >= first_wide_column_; --x) {
        shuffle_with(random, order);
        for (const int y : order) {
            for (int attempt = 0; attempt < 16 && is_free({x, y}); ++attempt) try_block(random_shape({x, y}, random));
            try_block({{x, y}});
        }
    }
}

void Blocks::try_block(std::vector<Tile> cells) {
    const bool fits = std::ranges::all_of(cells, [&](Tile cell) { return is_free(cell); });
    if (!fits || weight(cells) > usual_weight || would_close_start(cells)) return;
    for (const Tile cell : cells) blocks_[slot(cell)] = static_cast<int>(members_.size());
    members_.push_back(std::move(cells));
}

void Blocks::attach_narrow_column() {
    for (int y = 0; y < rows(); ++y) {
        if (block({0, y}) != unassigned) continue;
        blocks_[slot({0, y})] = block({1, y});
        members_[block({1, y})].push_back({0, y});
    }
}

// Lone cells join a neighbour where they can. After that each join takes away a loop, which makes the maze harder.
void Blocks::join_blocks(int difficulty, Random& random) {
    std::vector<std::pair<Tile, Tile>> seams;
    for (int y = 0; y < rows(); ++y) {
        for (int x = first_wide_column_; x < columns(); ++x) {
            if (x + 1 < columns()) seams.emplace_back(Tile{x, y}, Tile{x + 1, y});
            if (y + 1 < rows()) seams.emplace_back(Tile{x, y}, Tile{x, y + 1});
        }
    }
    shuffle_with(random, seams);
    for (const auto& [one, other] : seams) {
        const bool has_lone_cell = weight(members_[block(one)]) == 1 || weight(members_[block(other)]) == 1;
        if (has_lone_cell) try_join(block(one), block(other), usual_weight - 1);
    }
    const auto blocks = std::ranges::count_if(members_, [](const auto& cells) { return !cells.empty(); });
    auto joins_left = (blocks * difficulty + 14) / 28;
    for (int max_weight = usual_weight; max_weight <= 2 * usual_weight; max_weight += 2) {
        for (const auto& [one, other] : seams) {
            if (joins_left > 0 && try_join(block(one), block(other), max_weight)) --joins_left;
        }
    }
}

bool Blocks::try_join(int first, int second, int max_weight) {
    if (first == second || members_[first].empty() || members_[second].empty()) return false;
    std::vector<Tile> joined = members_[first];
    joined.insert(joined.end(), members_[second].begin(), members_[second].end());
    if (weight(joined) > max_weight || would_close_start(joined)) return false;
    for (const Tile cell : members_[second]) blocks_[slot(cell)] = first;
    if (!corridors_are_sound()) {
        for (const Tile cell : members_[second]) blocks_[slot(cell)] = second;
        return false;
    }
    members_[first] = std::move(joined);
    members_[second].clear();
    return true;
}

}  // namespace gobblenet::inline maze
