#include "client/view/playfield/board.hpp"

#include <array>
#include <utility>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

constexpr float largest_painting = 4096;
constexpr int pattern_side = pattern_period * WallField::samples_per_pixel;

// How much of each colour a place has, at one distance from a wall's outline.
struct Shade {
    float floor = 0;
    float wall = 0;
    float rim = 0;
    float white = 0;
};

Shade shade_at(float distance, float scale, const ThemeStyle& style) {
    const auto within = [&](float edge) { return progress((edge - distance) * scale, -0.5F, 0.5F); };
    const float rim = within(0) - within(-style.rim_width);
    const float inside = within(0) - rim;
    const float outside = 1 - within(0);
    const float near_outside = 1 - progress(distance, 0, 6);
    const float near_inside = 1 - progress(-distance, 0, 5);
    const float line = style.inner_line * (within(-3.4F) - within(-3.9F));
    const float core = 1 - progress(std::abs(distance + style.rim_width / 2), 0, style.rim_width * 0.6F);
    const float glow = outside * near_outside * near_outside * near_outside + inside * near_inside * near_inside;
    return {outside, inside, rim + line + style.glow * glow, core * style.glow};
}

// Colours for distances in fine steps, worked out again whenever the rim's colour changes.
class ShadeTable {
public:
    ShadeTable(const ThemeStyle& style, float scale) : style_(style) {
        for (std::size_t i = 0; i < steps; ++i) {
            shades_[i] = shade_at((static_cast<float>(i) + 0.5F) / steps_per_pixel - WallField::reach, scale, style);
        }
    }

    void set_rim(Colour rim) {
        if (std::exchange(rim_, rim) == rim) return;
        for (std::size_t i = 0; i < steps; ++i) {
            const Colour light = rim.lighter(shades_[i].white);
            entries_[i] = {blend(shades_[i], style_.floor, style_.wall, light),
                           blend(shades_[i], style_.floor, style_.pattern_ink, light),
                           blend(shades_[i], {}, style_.wall, light)};
        }
    }

    struct Entry {
        Colour plain;
        Colour inked;
        Colour beyond_floor;
    };

    const Entry& at(float distance) const {
        return entries_[static_cast<std::size_t>((distance + WallField::reach) * steps_per_pixel)];
    }

private:
    static constexpr float steps_per_pixel = 48;
    static constexpr auto steps = static_cast<std::size_t>(2 * WallField::reach * steps_per_pixel) + 2;

    static Colour blend(const Shade& shade, Colour floor, Colour wall, Colour rim) {
        const auto level = [&](std::uint8_t Colour::* channel) {
            const float sum = shade.floor * static_cast<float>(floor.*channel) +
                              shade.wall * static_cast<float>(wall.*channel) +
                              shade.rim * static_cast<float>(rim.*channel);
            return static_cast<std::uint8_t>(std::min(sum + 0.5F, 255.0F));
        };
        return {level(&Colour::red), level(&Colour::green), level(&Colour::blue), level(&Colour::alpha)};
    }

    const ThemeStyle& style_;
    Colour rim_;
    std::array<Shade, steps> shades_{};
    std::array<Entry, steps> entries_{};
};

// Where a screen pixel falls between two of the field's samples.
struct Between {
    Between(int pixel, float scale, int samples) {
        const float place = (static_cast<float>(pixel) + 0.5F) / scale * WallField::samples_per_pixel;
        first = std::min(static_cast<int>(place), samples - 2);
        share = std::min(1.0F, place - static_cast<float>(first));

        from_edge = std::min(first, samples - 2 - first) - WallField::margin * WallField::samples_per_pixel;
    }

    float of(float a, float b) const { return a + (b - a) * share; }

    int first;
    float share;
    int from_edge;  // In samples; negative outside the maze.
};

bool is_thick_wall(const Maze& maze, Tile tile) {
    return is_solid(maze, tile) && is_solid(maze, {tile.x + 1, tile.y}) && is_solid(maze, {tile.x, tile.y + 1}) &&
           is_solid(maze, {tile.x + 1, tile.y + 1});
}

void draw_door(Canvas& canvas, const Maze& maze, Tile tile, float seconds) {
    const Vec across = vector_of(clockwise(maze.plan().house ? maze.plan().house->exit : Direction::up));
    const Colour beam = Colour::rgb(0xFFA8E0);
    const auto end = [&](float side) {
        const Tile beside{tile.x + static_cast<int>(across.x * side), tile.y + static_cast<int>(across.y * side)};
        return drawn_at(tile) + across * (side * (is_solid(maze, beside) ? 6.2F : 4));
    };
    canvas.glow(drawn_at(tile), 8, beam.faded(0.25F + 0.08F * swing(seconds * 0.5F)));
    canvas.line(end(-1), end(1), 1.1F, beam);
}

// A lit lane with two chevrons that run along it.
void draw_one_way(Canvas& canvas, Vec centre, Direction way, float seconds) {
    constexpr Colour paint = Colour::rgb(0x7DFFB8);
    const Vec ahead = vector_of(way);
    const Vec wing = ahead.turned_left() * 3.8F - ahead * 3;
    canvas.rounded_rect(Rect::around(centre, is_horizontal(way) ? Vec{14, 11} : Vec{11, 14}), 3, paint.faded(0.2F));
    for (const float lag : {0.0F, 0.5F}) {
        const float t = fraction(seconds + lag + 0.25F);
        const Vec tip = centre + ahead * (10 * t - 3.5F);
        canvas.stroke({tip + wing, tip, tip - wing - ahead * 6}, 1.6F, paint.faded(fading_in_and_out(t, 1, 0.2F)));
    }
}

// Mud, which is the same colour in every land.
void draw_slow_ground(Canvas& canvas, Tile tile, float seconds) {
    constexpr Colour mud = Colour::rgb(0x8A5A26);
    const Vec centre = drawn_at(tile);
    canvas.rounded_rect(Rect::around(centre, {11.5F, 11.5F}), 4, mud);
    for (const float y : {-2.2F, 2.2F}) {
        canvas.curve(
            {centre + Vec{-4, y}, centre + Vec{-1.3F, y - 1.8F}, centre + Vec{1.3F, y + 1.8F}, centre + Vec{4, y}},
            0.7F, mud.darker(0.5F));
    }
    const float age = fraction(seconds * 0.4F + scatter(tile.x, tile.y));
    const Vec bubble = centre + Vec::polar(scatter(tile.y, tile.x) * full_turn, 2.8F);
    canvas.ring(bubble, 0.5F + 1.3F * age, 0.45F, mud.lighter(0.55F).faded(2 - 2 * age));
}

}  // namespace

Board::Board(std::shared_ptr<const Maze> maze, Theme theme)
    : maze_(std::move(maze)), theme_(theme), field_(*maze_, style().corner_radius) {
    for (int i = 0; i < pattern_side * pattern_side; ++i) {
        pattern_.push_back(
            style().pattern(Vec::of(i % pattern_side, i / pattern_side) * (1.0F / WallField::samples_per_pixel)));
    }
    // Fewer on a large maze, where they are tiny and each still costs as much to draw.
    const float ornament_chance = std::min(0.7F, 600 / static_cast<float>(maze_->tile_count()));
    for (int index = 0; index < maze_->tile_count(); ++index) {
        const Tile tile = maze_->tile_at(index);
        const Cell& cell = maze_->cell(tile);
        const bool hazard = cell.terrain == Terrain::slows_everyone || cell.one_way != Direction::none;
        if (cell.terrain == Terrain::door || (hazard && maze_->floor().has(tile))) marked_tiles_.push_back(tile);
        const bool spaced_out = (tile.x + 2 * tile.y) % 5 == 0 && scatter(tile.x, tile.y) < ornament_chance;
        if (style().ornament && spaced_out && is_thick_wall(*maze_, tile)) ornaments_.push_back(tile);
    }
}

void Board::prepare(float scale) {
    const Rect whole = bounds_of(*maze_).inset(-WallField::margin);
    scale = std::min(scale, (largest_painting - 1) / std::max(whole.width, whole.height));
    if (painting_.scale == scale) return;
    std::swap(painting_, earlier_painting_);
    if (painting_.scale != scale) painting_ = {scale, paint(scale)};
}

std::shared_ptr<const Picture> Board::paint(float scale) const {
    const Vec size = bounds_of(*maze_).inset(-WallField::margin).size() * scale;
    auto picture = std::make_shared<Picture>(static_cast<int>(size.x) + 1, static_cast<int>(size.y) + 1);
    std::vector<Between> columns;
    columns.reserve(picture->width);
    for (int x = 0; x < picture->width; ++x) columns.emplace_back(x, scale, field_.columns());

    ShadeTable table(style(), scale);
    std::array<float, pattern_side + 1> inks{};
    for (int y = 0; y < picture->height; ++y) {
        const Between row(y, scale, field_.rows());
        table.set_rim(style().upper_rim.mixed(style().lower_rim, static_cast<float>(y) / size.y));
        for (int i = 0; i <= pattern_side; ++i) {
            const auto ink = [&](int line) { return pattern_[line % pattern_side * pattern_side + i % pattern_side]; };
            inks[i] = row.of(ink(row.first), ink(row.first + 1));
        }
        const float* above = field_.row(row.first);
        const float* below = field_.row(row.first + 1);
        Colour* pixel = &picture->at(0, y);
        for (const Between& column : columns) {
            const int i = column.first;
            const auto& entry = table.at(row.of(column.of(above[i], above[i + 1]), column.of(below[i], below[i + 1])));
            const float ink = column.of(inks[i % pattern_side], inks[i % pattern_side + 1]);
            // The floor's corners are cut off, to stay under the outer wall's round ones.
            const bool floored = row.from_edge >= -1 && column.from_edge >= -1 && row.from_edge + column.from_edge > 2;
            *pixel++ = floored ? entry.plain.mixed(entry.inked, ink) : entry.beyond_floor;
        }
    }
    return picture;
}

void Board::draw_walls(Canvas& canvas, Colour tint) const {
    draw_walls(canvas, bounds_of(*maze_).inset(-WallField::margin), tint, tint);
}

void Board::draw_walls(Canvas& canvas, const Rect& part, Paint left, Paint right) const {
    draw_walls(canvas, part, std::array{left, right});
}

void Board::draw_walls(Canvas& canvas, const Rect& part, std::span<const Paint> tints) const {
    const Vec corner = (part.corner() + Vec{WallField::margin, WallField::margin}) * painting_.scale;
    const Vec size = part.size() * painting_.scale;
    canvas.picture(painting_.picture, {corner.x, corner.y, size.x, size.y}, part, tints);
}

void Board::draw_marking(Canvas& canvas, Tile tile, float seconds) const {
    if (!canvas.visible_area().inset(-2 * tile_size).contains(drawn_at(tile))) return;
    const Cell& cell = maze_->cell(tile);
    if (cell.terrain == Terrain::slows_everyone) draw_slow_ground(canvas, tile, seconds);
    if (cell.terrain == Terrain::door) draw_door(canvas, *maze_, tile, seconds);
    if (cell.one_way != Direction::none) draw_one_way(canvas, drawn_at(tile), cell.one_way, seconds);
}

void Board::draw_ornaments(Canvas& canvas, float seconds) const {
    const Rect seen = canvas.visible_area().inset(-2 * tile_size);
    for (const Tile tile : ornaments_) {
        if (!seen.contains(drawn_at(tile))) continue;
        const Canvas::Scope scope(canvas, drawn_at(tile) + Vec{4, 4}, 3);
        style().ornament(canvas, scatter(tile.y + 99, tile.x), seconds);
    }
}

}  // namespace gobblenet::view
